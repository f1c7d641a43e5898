import type { Action } from '../board/play.ts';
import type { Engine } from '../engine/api.ts';
import { chooseAction } from '../engine/opening/choose-action.ts';
import { timeLeft } from '../game/clocks.ts';
import type { Seat } from '../game/seats.ts';
import { type GameState, seatToAct } from '../game/state.ts';

const HINT_MS = 700;
const DRAW_THOUGHT_MS = 200;
/** Before this many stones any game is worth playing on. */
const EARLIEST_DRAW_PLY = 20;

export interface Strength {
  readonly level?: number;
  readonly timeMs?: number;
}

/** An engine as a player. It thinks about one thing at a time, and a new question drops the old one. */
export class Computer {
  private readonly engine: Engine;
  private readonly strength: Strength;
  private thought: AbortController | null = null;

  constructor(engine: Engine, strength: Strength = { timeMs: HINT_MS }) {
    this.engine = engine;
    this.strength = strength;
  }

  get thinking(): boolean {
    return this.thought !== null;
  }

  /** What to do in the place of whoever is to act. Null if the question was dropped. */
  choose(state: GameState, at: number): Promise<Action | null> {
    const { clocks } = state;
    const clock = clocks
      ? { leftMs: timeLeft(clocks, seatToAct(state), at), incrementMs: clocks.incrementMs }
      : undefined;
    return this.think((signal) => chooseAction(this.engine, state.play, { ...this.strength, clock }, { signal }));
  }

  /** Whether `seat` should accept a draw. Only the built-in engine says how it stands, so no other accepts. */
  acceptsDraw(state: GameState, seat: Seat): Promise<boolean | null> {
    const { rule, size, moves } = state.play.position;
    return this.think(async (signal) => {
      if (this.strength.level === undefined || moves.length < EARLIEST_DRAW_PLY) return false;
      const [{ winChance }] = (await this.engine.search({ rule, size, moves, timeMs: DRAW_THOUGHT_MS }, { signal }))
        .lines;
      return (seatToAct(state) === seat ? winChance : 1 - winChance) < 0.5;
    });
  }

  drop(): void {
    this.thought?.abort();
    this.thought = null;
  }

  newGame(): void {
    this.drop();
    this.engine.reset();
  }

  close(): Promise<void> {
    this.drop();
    return this.engine.close();
  }

  private async think<Answer>(ask: (signal: AbortSignal) => Promise<Answer>): Promise<Answer | null> {
    this.drop();
    const thought = new AbortController();
    this.thought = thought;
    try {
      const answer = await ask(thought.signal);
      return thought.signal.aborted ? null : answer;
    } catch (error) {
      if (thought.signal.aborted) return null;
      throw error;
    } finally {
      if (this.thought === thought) this.thought = null;
    }
  }
}
