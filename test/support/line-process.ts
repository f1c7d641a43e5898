import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';

const GOMOKU = resolve(import.meta.dirname, '../../dist/gomoku.cjs');
const WAIT_MS = 60_000;

const running = new Set<LineProcess>();
const homes: string[] = [];

export function temporaryHome() {
  homes.push(mkdtempSync(join(tmpdir(), 'gomoku-')));
  return homes.at(-1);
}

/** For `afterEach`. */
export async function stopLineProcesses() {
  await Promise.all([...running].map((each) => each.kill()));
  for (const home of homes.splice(0)) rmSync(home, { recursive: true, force: true });
}

/** The real program in line mode. `prefix` runs it somewhere else, as in a network namespace. */
export class LineProcess {
  readonly events = [];
  readonly home: string;
  readonly child;
  /** The exit status, once all the output has been read. */
  readonly exited: Promise<number | null>;
  stderr = '';
  private readonly news = new EventEmitter().setMaxListeners(0);

  constructor(
    args: string[],
    {
      home = temporaryHome(),
      prefix = [] as string[],
      command = [process.execPath, GOMOKU],
      cwd = process.cwd(),
      json = true,
    } = {},
  ) {
    const [program, ...rest] = [...prefix, ...command, ...args, ...(json ? ['--json'] : [])];
    this.home = home;
    this.child = spawn(program, rest, { cwd, env: { ...process.env, GOMOKU_HOME: home, LC_ALL: 'C' } });
    this.child.stdin.on('error', () => {});
    this.child.stderr.on('data', (chunk) => {
      this.stderr += chunk;
    });
    createInterface({ input: this.child.stdout }).on('line', (line) => {
      this.events.push(json ? JSON.parse(line) : { event: 'words', line });
      this.news.emit('news');
    });
    running.add(this);
    this.exited = once(this.child, 'close').then(([status]) => {
      running.delete(this);
      this.news.emit('news');
      return status;
    });
  }

  type(...lines: string[]) {
    this.child.stdin.write(lines.map((line) => `${line}\n`).join(''));
    return this;
  }

  /** Ends the input, and gives the exit status. */
  finish() {
    this.child.stdin.end();
    return this.exited;
  }

  kill(signal = 'SIGKILL') {
    this.child.kill(signal);
    return this.exited;
  }

  /** For a program started without `json`. */
  says(words: RegExp) {
    return this.until(() => this.events.find(({ line }) => words.test(line)), String(words));
  }

  heard(kind: string) {
    return this.events.filter(({ event }) => event === kind);
  }

  /** The first event, past or to come, that has all these fields. */
  waitFor(fields: object) {
    const fits = (event) => Object.entries(fields).every(([key, value]) => isDeepStrictEqual(event[key], value));
    return this.until(() => this.events.find(fits), JSON.stringify(fields));
  }

  async until(found, what = String(found)) {
    const signal = AbortSignal.timeout(WAIT_MS);
    while (!found()) {
      const heardMore = running.has(this) && (await once(this.news, 'news', { signal }).catch(() => false));
      if (!heardMore) throw new Error(`Never saw ${what} in ${JSON.stringify(this.events.slice(-12))} ${this.stderr}`);
    }
    return found();
  }

  get moves() {
    return movesTold(this.events);
  }
}

/** The game as a script that reads the events has it. */
export function movesTold(events) {
  let moves: string[] = [];
  for (const event of events) {
    if (event.event === 'start') moves = [];
    if (event.event === 'sync') moves = [...event.moves];
    if (event.event === 'move' && moves.push(event.point) !== event.ply)
      throw new Error(`Ply ${event.ply} came out of order`);
  }
  return moves.join(' ');
}

/** Types each move for the side to play, once that side has seen the one before, and waits for both to have it. */
export async function playOut(black: LineProcess, white: LineProcess, moves: string) {
  for (const move of moves.split(' ')) {
    const played = black.moves.split(' ').filter(Boolean).length;
    (played % 2 === 0 ? black : white).type(move);
    await Promise.all([black, white].map((each) => each.until(() => each.moves.endsWith(move))));
  }
}

export async function beginGame(host: LineProcess, guest: LineProcess) {
  await Promise.all([host, guest].map((each) => each.type('/ready').waitFor({ event: 'start' })));
}
