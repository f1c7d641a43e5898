import { appendFileSync, closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { Rule } from '../board/rules.ts';
import type { MatchGame } from '../engine/match/tally.ts';
import { lineFrom } from '../records/lines.ts';
import { BLANK_HEADER, type EndReason, localTimestamp, treeOfMoves } from '../records/record.ts';
import { createNumbered, writeError } from '../records/save.ts';
import { writeSgf } from '../records/sgf/write.ts';
import { dataFolder } from '../settings/folders.ts';
import type { Names } from '../ui/report/match.ts';
import { describeEngineError } from '../ui/text/engine-error.ts';
import { matchText } from '../ui/text/match.ts';
import { Failure } from './failure.ts';

const SNIFFED_BYTES = 256;

/** One SGF collection. Each game is added as it ends, so a match that is cut short keeps its games. */
export class MatchFile {
  /** Without a chosen path, null until the first game. */
  path: string | null;
  readonly #board: { readonly rule: Rule; readonly size: number };

  /** Fails now, and not after the first game, if `path` cannot take the games. */
  constructor(board: { readonly rule: Rule; readonly size: number }, path?: string) {
    this.#board = board;
    this.path = path ?? null;
    if (path !== undefined && !isEmptyOrSgf(path)) throw new Failure('not-sgf', matchText().notSgf(path));
  }

  add(game: MatchGame, names: Names): void {
    const now = localTimestamp(Date.now());
    const [black, white] = game.firstColor === 'black' ? names : [names[1], names[0]];
    const root = treeOfMoves(game.moves);
    for (const [back, node] of lineFrom(root).reverse().entries()) {
      const thought = game.thoughts.at(-1 - back);
      if (thought) node.timeMs = Math.round(thought.timeMs);
      if (back === 0 && game.fault) node.comment = describeEngineError(game.fault);
    }
    const reason: EndReason = game.reason === 'move-limit' ? 'agreement' : game.reason;
    const text = writeSgf({
      ...BLANK_HEADER,
      ...this.#board,
      ruleKnown: true,
      black: { name: black },
      white: { name: white },
      date: now.slice(0, 10),
      result: { winner: game.winner, reason },
      root,
    });
    const folder = join(dataFolder(), 'matches');
    try {
      if (this.path !== null) appendFileSync(this.path, text);
      else this.path = createNumbered(folder, now.replace('T', '-').replaceAll(':', ''), 'sgf', text);
    } catch (error) {
      throw writeError(error, this.path ?? folder);
    }
  }
}

function isEmptyOrSgf(path: string): boolean {
  try {
    const file = openSync(path, 'a+');
    const start = Buffer.alloc(SNIFFED_BYTES);
    const length = readSync(file, start, 0, SNIFFED_BYTES, 0);
    closeSync(file);
    return /^\s*(\(|$)/.test(start.toString('utf8', 0, length));
  } catch (error) {
    throw writeError(error, path);
  }
}
