import { createHmac } from 'node:crypto';
import { encode } from 'cborg';
import * as v from 'valibot';
import { token, whole } from '../messages.ts';

/** The rules of a turn-based game, as a room needs them. `State` is never a string, and a refusal always is. */
export interface Referee<State extends object, Command, Refusal extends string> {
  apply(state: State, seat: number, command: Command, at: number): State | Refusal;
  /** The winning seats, or null while the game goes on. */
  winners(state: State): readonly number[] | null;
  /** Whether a command claims that the opponent stayed away, which the rules alone cannot judge. */
  claimsAbsence(command: Command): boolean;
  /** Whether a command means the same in any position, and so stands if it was made on a game with moves missing. */
  isUnconditional(command: Command): boolean;
}

/** A command as its player sent it. */
export interface Submission<Command> {
  /** Grows with each of a player's commands, so that none counts twice. */
  readonly number: number;
  readonly command: Command;
  /** Made with a guest's secret: only that guest can check it, and nobody else can make it. */
  readonly seal?: string;
  /** Game time. A guest keeps its own until the host gives one, so that a move made in time never seems late. */
  readonly at?: number;
}

/** A command in its place in the game. */
export interface Entry<Command> extends Submission<Command> {
  readonly seat: number;
  /** Game time. */
  readonly at: number;
  /** Made with the host's secret over the game up to here, so that a host can take back entries that it lost. */
  readonly stamp?: string;
}

export const ENTRIES_PER_MESSAGE = 200;

const MAC_BYTES = 16;

export function mac(secret: Uint8Array, parts: readonly unknown[]): string {
  return createHmac('sha256', secret).update(encode(parts)).digest().subarray(0, MAC_BYTES).toString('base64url');
}

export function submissionSchema<Command>(command: v.GenericSchema<Command>): v.GenericSchema<Submission<Command>> {
  return v.object({ number: whole, command, seal: v.optional(token), at: v.optional(whole) }) as v.GenericSchema<
    Submission<Command>
  >;
}

export function entrySchema<Command>(command: v.GenericSchema<Command>): v.GenericSchema<Entry<Command>> {
  const fields = { number: whole, command, seal: v.optional(token), seat: whole, at: whole, stamp: v.optional(token) };
  return v.object(fields) as v.GenericSchema<Entry<Command>>;
}
