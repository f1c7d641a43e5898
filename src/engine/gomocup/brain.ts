import { availableParallelism } from 'node:os';
import { columnOf, formatPoint, MAX_SIZE, MIN_SIZE, PASS, type Point, rowFromTop } from '../../board/point.ts';
import { forbiddenPoints, positionAfter } from '../../board/position.ts';
import type { EngineRule } from '../../board/rules.ts';
import type { Analysis, Engine, EngineOptions, SearchLine } from '../api.ts';
import { printable } from './engine-error.ts';
import { formatCoordinates, parseCoordinates } from './notation.ts';
import { Settings } from './settings.ts';
import { isFinished, movesOfStones, movesWithBlackNext, type OwnedStone, ownedStones } from './stones.ts';
import { swap2Play } from './swap2.ts';
import { type Ask, Thinker } from './thinker.ts';

export interface BrainOptions {
  readonly createEngine: (options: EngineOptions) => Engine;
  readonly write: (line: string) => void;
  readonly version: string;
  /** Full strength without it. */
  readonly level?: number;
}

interface Command extends Ask {
  readonly name: string;
  readonly argument: string;
  /** The lines up to DONE, for a command that has them. */
  readonly body: string[];
}

const WITH_BODY = ['BOARD', 'YXBOARD', 'SWAP2BOARD'];
const MAX_BODY_LINES = 2 * MAX_SIZE ** 2;

/** The engine's side of the protocol. Commands are answered in order; only the stop commands jump the queue. */
export class Brain {
  readonly #options: BrainOptions;
  readonly #settings = new Settings();
  readonly #thinker: Thinker;
  #size: number | null = null;
  #stones: readonly OwnedStone[] = [];
  #reading: Command | null = null;
  #queue: Promise<void> = Promise.resolve();
  #stopper = new AbortController();
  /** A script may send many commands at once. The time for each then starts at the reply before it. */
  #repliedAt = 0;

  constructor(options: BrainOptions) {
    this.#options = options;
    this.#thinker = new Thinker(options.createEngine, this.#settings, options.level);
  }

  /** Takes one line of input. False after END. */
  receive(line: string): boolean {
    const [word = '', ...rest] = line.trim().split(/\s+/);
    const name = word.toUpperCase();
    if (['END', 'STOP', 'YXSTOP'].includes(name)) {
      this.#stopper.abort();
      this.#stopper = new AbortController();
      return name !== 'END';
    }
    if (name === '') return true;
    const ask = { at: performance.now(), signal: this.#stopper.signal };
    if (!this.#reading) {
      const command = { ...ask, name, argument: rest.join(' '), body: [] };
      if (WITH_BODY.includes(name)) this.#reading = command;
      else this.#enqueue(command);
    } else if (name === 'DONE') {
      this.#enqueue({ ...this.#reading, ...ask });
      this.#reading = null;
    } else if (this.#reading.body.length < MAX_BODY_LINES) this.#reading.body.push(line.trim());
    return true;
  }

  /** Answers what has been received, then releases the engine. */
  async close(): Promise<void> {
    await this.#queue;
    await this.#thinker.close();
  }

  #enqueue(command: Command): void {
    const { write } = this.#options;
    this.#queue = this.#queue.then(async () => {
      try {
        const reply = await this.#answer({ ...command, at: Math.max(command.at, this.#repliedAt) });
        if (reply === null) return;
        write(reply);
      } catch (error) {
        write(`ERROR ${printable(error instanceof Error ? error.message : String(error))}`);
      }
      this.#repliedAt = performance.now();
    });
  }

  async #answer(command: Command): Promise<string | null> {
    const { name, argument, body } = command;
    switch (name) {
      case 'START':
      case 'RECTSTART':
        return this.#start(argument);
      case 'RESTART':
        this.#board();
        return this.#newGame();
      case 'INFO': {
        const [key = '', value = ''] = argument.toLowerCase().split(' ');
        this.#settings.set(key, value);
        return null;
      }
      case 'ABOUT':
        // Managers that check settings do it with this, off the clock.
        if (this.#size) await this.#thinker.prepare(this.#board().rule, this.#size);
        return `name="lan-gomoku", version="${this.#options.version}", author="The lan-gomoku contributors"`;
      case 'BEGIN':
        if (this.#stones.length > 0) throw new Error('the board is not empty');
        return this.#move(command);
      case 'TURN':
        this.#stones = this.#withStone(this.#stones, argument, false);
        return this.#move(command);
      case 'PLAY':
        this.#stones = this.#withStone(this.#stones, argument, true);
        return argument;
      case 'BOARD':
      case 'YXBOARD':
        this.#stones = this.#readBoard(body);
        return name === 'BOARD' ? this.#move(command) : null;
      case 'YXNBEST':
        return this.#move(command, Math.max(1, Number.parseInt(argument, 10) || 1));
      case 'TAKEBACK':
        return this.#takeBack(argument);
      case 'SWAP2BOARD':
        return this.#swap2(command);
      case 'YXSHOWFORBID':
        return this.#showForbidden();
      case 'YXHASHCLEAR':
        this.#thinker.forget();
        return null;
      case 'YXSHOWINFO':
        return `MESSAGE INFO MAX_THREAD_NUM ${availableParallelism()}`;
      default:
        return `UNKNOWN ${printable(name)}`;
    }
  }

  #board(): { rule: EngineRule; size: number } {
    const { rule } = this.#settings;
    if (this.#size === null) throw new Error('no board yet: send START');
    if (rule === null) throw new Error('unsupported rule: use 0, 1, 4, 8 or 9');
    return { rule, size: this.#size };
  }

  async #start(argument: string): Promise<string> {
    const [size = 0, height = size] = argument.split(/[\s,]+/).map(Number);
    if (size !== height || !Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
      throw new Error(`unsupported size: use a square board of ${MIN_SIZE} to ${MAX_SIZE}`);
    }
    this.#size = size;
    await this.#thinker.prepare(this.#board().rule, size);
    return this.#newGame();
  }

  #newGame(): string {
    this.#stones = [];
    this.#settings.newGame();
    this.#thinker.forget();
    return 'OK';
  }

  #point(text: string): Point {
    const point = parseCoordinates(text, this.#board().size);
    if (point === null) throw new Error(`not a point of the board: ${text}`);
    return point;
  }

  #withStone(stones: readonly OwnedStone[], text: string, own: boolean): OwnedStone[] {
    const point = this.#point(text);
    if (point !== PASS && stones.some((stone) => stone.point === point)) throw new Error(`point taken: ${text}`);
    return [...stones, { point, own }];
  }

  #readBoard(lines: readonly string[]): OwnedStone[] {
    return lines.reduce<OwnedStone[]>((stones, line) => {
      const [, point = '', owner] = /^(.*?)\s*,\s*([12])$/.exec(line) ?? [];
      if (!owner) throw new Error(`expected x,y,1 or x,y,2: ${line}`);
      return this.#withStone(stones, point, owner === '1');
    }, []);
  }

  #takeBack(argument: string): string {
    const point = this.#point(argument);
    const index = this.#stones.findLastIndex((stone) => stone.point === point);
    if (index < 0) throw new Error(`no stone on ${argument}`);
    this.#stones = this.#stones.toSpliced(index, 1);
    return 'OK';
  }

  async #move(ask: Ask, lines = 1): Promise<string> {
    const { rule, size } = this.#board();
    const moves = movesOfStones(this.#stones);
    if (isFinished(rule, size, moves)) throw new Error('the game is over');
    const analysis = await this.#thinker.search({ rule, size, moves, lines }, ask);
    const [point] = analysis.lines[0].moves;
    this.#stones = [...ownedStones(moves), { point, own: true }];
    for (const line of analysis.lines) this.#options.write(describeLine(analysis, line));
    return formatCoordinates(point, size);
  }

  async #swap2(command: Command): Promise<string> {
    const { rule, size } = this.#board();
    const given = command.body.map((line) => this.#point(line));
    const start = swap2Play(rule, size, given);
    if (!start) throw new Error('expected 0, 3 or 5 stones on different points');
    const { moves } = (await this.#thinker.playSwap2(start, command)).position;
    this.#stones = ownedStones(moves).map(({ point, own }) => ({ point, own: !own }));
    const added = moves.slice(given.length).map((point) => formatCoordinates(point, size));
    return added.join(' ') || 'SWAP';
  }

  #showForbidden(): string {
    const { rule, size } = this.#board();
    const moves = movesWithBlackNext(this.#stones);
    const points = moves ? forbiddenPoints(positionAfter(rule, size, moves)) : [];
    const digits = points.flatMap((point) => [columnOf(point), rowFromTop(point, size)]);
    return `FORBID ${digits.map((number) => String(number).padStart(2, '0')).join('')}.`;
  }
}

function describeLine({ depth, nodes, timeMs }: Analysis, { moves, winChance, winIn, lossIn }: SearchLine): string {
  const verdict = winIn ? `win in ${winIn}` : lossIn ? `loss in ${lossIn}` : `chance ${Math.round(winChance * 100)}%`;
  const line = moves.map(formatPoint).join(' ');
  return `MESSAGE depth ${depth} | ${verdict} | nodes ${nodes} | time ${Math.round(timeMs)} ms | ${line}`;
}
