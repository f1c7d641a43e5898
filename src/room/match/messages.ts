import * as v from 'valibot';
import { token, whole } from '../messages.ts';
import { ENTRIES_PER_MESSAGE, type Entry, entrySchema, type Submission, submissionSchema } from './entries.ts';

export type MatchMessage<Command> = { readonly round: string } & (
  | /** Guest: I have this many entries, ending in this stamp. Send me the rest. */
  { readonly type: 'follow'; readonly have: number; readonly stamp?: string }
  | { readonly type: 'submit'; readonly submission: Submission<Command> }
  /** Host: the entries from this index, and the game time. A guest sends them only when told `behind`. */
  | {
      readonly type: 'entries';
      readonly from: number;
      readonly entries: readonly Entry<Command>[];
      readonly at: number;
      /** More of the same answer follows. */
      readonly more: boolean;
    }
  | { readonly type: 'refused'; readonly number: number; readonly code: string }
  /** Host: I may have lost entries. Send yours, but for the first `have`. */
  | { readonly type: 'behind'; readonly have: number }
  /** Host: I know no such round, or your entries are not mine. A spectator is then sent mine from the start. */
  | { readonly type: 'unknown' | 'forked' }
);

/** Gives a reader of a room's game messages, which returns null for anything else. */
export function matchMessageReader<Command>(
  command: v.GenericSchema<Command>,
): (body: unknown) => MatchMessage<Command> | null {
  const entries = v.pipe(v.array(entrySchema(command)), v.maxLength(ENTRIES_PER_MESSAGE));
  const schema = v.variant('type', [
    v.object({ type: v.literal('follow'), round: token, have: whole, stamp: v.optional(token) }),
    v.object({ type: v.literal('submit'), round: token, submission: submissionSchema(command) }),
    v.object({ type: v.literal('entries'), round: token, from: whole, entries, at: whole, more: v.boolean() }),
    v.object({ type: v.literal('refused'), round: token, number: whole, code: token }),
    v.object({ type: v.literal('behind'), round: token, have: whole }),
    v.object({ type: v.picklist(['unknown', 'forked']), round: token }),
  ]);
  return (body) => {
    const parsed = v.safeParse(schema, body, { abortEarly: true });
    return parsed.success ? parsed.output : null;
  };
}

/** The entries from index `from`, in as many messages as they need, and at least one. */
export function entryMessages<Command>(
  round: string,
  all: readonly Entry<Command>[],
  from: number,
  at: number,
): MatchMessage<Command>[] {
  const next = from + ENTRIES_PER_MESSAGE;
  const more = next < all.length;
  const first: MatchMessage<Command> = { type: 'entries', round, from, entries: all.slice(from, next), at, more };
  return more ? [first, ...entryMessages(round, all, next, at)] : [first];
}
