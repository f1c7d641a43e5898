import type { Color } from '../board/grid.ts';
import type { BySeat } from '../game/seats.ts';
import { type GameState, seatOf } from '../game/state.ts';
import { type Player, recordFromPlay } from '../records/record.ts';
import type { RecordKeeper } from './storage.ts';

export interface RecordFacts {
  readonly players: BySeat<Player>;
  readonly startedAt: number;
  readonly lan: boolean;
  /** A spectator keeps only whole games. */
  readonly onlyFinished: boolean;
}

/** Keeps one game's file in the library in step with the game. */
export class Recorder {
  /** Why the last save failed, if it did. */
  failure: Error | null = null;
  private readonly file: RecordKeeper;
  private readonly facts: RecordFacts;
  private recorded = '';

  constructor(file: RecordKeeper, facts: RecordFacts) {
    this.file = file;
    this.facts = facts;
  }

  get path(): string | null {
    return this.file.path;
  }

  /** Writes only if there is something new, or the last write failed. */
  save(state: GameState, user: Color | null): void {
    const { players, startedAt, lan, onlyFinished } = this.facts;
    const { play, result } = state;
    const version = `${state.turn} ${play.position.moves.join()} ${JSON.stringify(result)}`;
    const counts = state.turn > 0 || (lan && result !== null && result.reason !== 'abandoned');
    const worthAFile = counts && (result !== null || !onlyFinished);
    if ((this.path === null && !worthAFile) || (version === this.recorded && !this.failure)) return;
    this.recorded = version;
    const [black, white] = [players[seatOf(state, 'black')], players[seatOf(state, 'white')]];
    const { clock } = state.terms.setup;
    this.failure = this.file.save(recordFromPlay(play, { black, white, user, clock, result, startedAt, lan }));
  }
}
