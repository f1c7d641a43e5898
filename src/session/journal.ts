import * as v from 'valibot';
import { MAX_LEVEL } from '../engine/api.ts';
import { commandSchema, pointSchema, setupSchema } from '../game/commands.ts';
import { SEATS } from '../game/seats.ts';
import { Port } from '../protocol/schemas.ts';
import { entrySchema, submissionSchema } from '../room/match/entries.ts';
import { roomStateSchema, roundSchema, token, whole } from '../room/messages.ts';

/** The format of a journal: all that is needed to go on with one seat's game. docs/saving.md describes it. */
export const JOURNAL_VERSION = 1;

const level = v.pipe(whole, v.minValue(1), v.maxValue(MAX_LEVEL));
const secret = v.pipe(v.string(), v.hexadecimal(), v.length(64));

const gameFields = {
  startedAt: whole,
  recordPath: v.nullable(v.string()),
  /** For lists, which should not have to replay the game. */
  plies: whole,
  ending: v.nullable(v.string()),
  entries: v.array(entrySchema(commandSchema)),
  pending: v.array(submissionSchema(commandSchema)),
  at: whole,
};

const common = { version: v.literal(JOURNAL_VERSION), setup: setupSchema };
const roomGame = v.object({ ...gameFields, round: roundSchema });

export const journalSchema = v.variant('kind', [
  v.object({
    ...common,
    kind: v.literal('offline'),
    names: v.tuple([v.string(), v.string()]),
    opponent: v.variant('kind', [
      v.object({ kind: v.literal('level'), level }),
      v.object({ kind: v.literal('command'), command: v.string(), timeMs: v.optional(whole) }),
      v.object({ kind: v.literal('person') }),
    ]),
    opener: v.picklist(SEATS),
    moves: v.array(pointSchema),
    wins: v.tuple([whole, whole]),
    game: v.object(gameFields),
  }),
  v.object({
    ...common,
    kind: v.literal('host'),
    secret,
    room: roomStateSchema,
    keys: v.array(v.object({ id: whole, key: token })),
    port: Port,
    bot: v.optional(level),
    interface: v.optional(v.string()),
    game: roomGame,
  }),
  v.object({
    ...common,
    kind: v.literal('guest'),
    secret,
    room: roomStateSchema,
    you: whole,
    /** As the guest gave it. The host may have added a number. */
    name: v.string(),
    /** With no game: the last round, whose record is whole. */
    recorded: v.optional(token),
    hostKey: token,
    address: v.object({ host: v.pipe(v.string(), v.ipv4()), port: Port }),
    interface: v.optional(v.string()),
    /** Null while the guest is ready and the game may have begun without its knowing. */
    game: v.nullable(roomGame),
  }),
]);

export type Journal = v.InferOutput<typeof journalSchema>;
export type JournalOf<Kind extends Journal['kind']> = Extract<Journal, { kind: Kind }>;
export type SavedGame = JournalOf<'offline'>['game'];
export type SavedRoomGame = JournalOf<'host'>['game'];
