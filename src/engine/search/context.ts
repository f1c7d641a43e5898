import { Network } from '../network/network.ts';
import type { Board } from '../patterns/board.ts';
import { Budget } from './budget.ts';
import { Forcing } from './forcing.ts';
import { Fours } from './fours.ts';
import type { Table } from './table.ts';

/** What the parts of one thread's search share. */
export class Context {
  readonly network: Network;
  readonly board: Board;
  readonly moves: Int32Array;
  readonly forcing: Forcing;
  readonly fours: Fours;
  readonly budget = new Budget();

  constructor(
    public table: Table,
    weightsPath?: string,
  ) {
    this.network = new Network(weightsPath);
    this.board = this.network.board;
    this.moves = this.network.moves;
    this.forcing = new Forcing(this.board, this.moves);
    this.fours = new Fours(this.board, this.moves, this.forcing, this.budget);
  }
}
