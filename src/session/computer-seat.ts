import type { Seat } from '../game/seats.ts';
import { type GameState, seatToAct } from '../game/state.ts';
import type { Computer } from './computer.ts';
import type { Table } from './table.ts';

/** Plays one seat of one game: moves on its turn, and answers offers. */
export class ComputerSeat {
  private readonly computer: Computer;
  private readonly table: Table;
  private readonly seat: Seat;
  /** The state last answered, so that an engine that failed is not asked again until someone says so. */
  private asked: GameState | null = null;

  constructor(computer: Computer, table: Table, seat: Seat) {
    this.computer = computer;
    this.table = table;
    this.seat = seat;
    computer.newGame();
  }

  get thinking(): boolean {
    return this.computer.thinking;
  }

  /** Call after each change to the game. */
  prompt(): void {
    const state = this.table.state;
    if (state === this.asked) return;
    this.asked = state;
    this.computer.drop();
    if (state.result) return;
    this.respond(state).catch((cause: unknown) => this.table.emit({ event: 'error', code: 'engine-failed', cause }));
  }

  retry(): void {
    if (this.thinking) return;
    this.asked = null;
    this.prompt();
    this.table.emit();
  }

  private async respond(state: GameState): Promise<void> {
    const { table, seat, computer } = this;
    const { offer, turn } = state;
    if (offer && offer.by !== seat) {
      // Awaiting even a ready answer lets the offer be announced before its answer is.
      const accepts = await (offer.kind === 'undo' || computer.acceptsDraw(state, seat));
      if (accepts !== null && table.state === state)
        table.submit(seat, { type: accepts ? 'accept' : 'decline', kind: offer.kind, turn });
    } else if (seatToAct(state) === seat) {
      const action = await computer.choose(state, table.match.time.now());
      if (action) table.act(seat, action);
    }
  }
}
