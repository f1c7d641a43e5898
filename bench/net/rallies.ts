/** Two programs that take turns: one is given a line, and the clock runs until the other shows it. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beginGame, LineProcess, temporaryHome } from '../../test/support/line-process.ts';
import type { Namespace } from '../../test/support/namespaces.ts';
import { gomokuInTerminal, KEYS } from '../../test/support/terminal.ts';
import { Child } from './children.ts';
import { ADDRESSES } from './wire.ts';

export interface Rally {
  /** The milliseconds that the next move took, or null if the link died. */
  move(): Promise<number | null>;
  /** How many links all the moves so far have crossed: a guest's goes to the host and comes back confirmed. */
  hops(): number;
}

/** A game on 15x15 in which nobody gets three in a row. */
const GAME = (() => {
  const points = Array.from({ length: 210 }, (_, index) => [index % 14, Math.floor(index / 14)]);
  const ofColor = (color: number) =>
    points.filter(([x, y]) => ((x >> 1) + y) % 2 === color).map(([x, y]) => `${'abcdefghijklmn'[x]}${y + 1}`);
  return ofColor(0)
    .slice(0, 100)
    .flatMap((black, index) => [black, ofColor(1)[index]]);
})();

const ROLES = [
  ['host', '--name', 'Otter'],
  ['join', `${ADDRESSES[0]}:41900`, '--name', 'Heron'],
];

let nextTurnAt = 0;

/** Real games do not share two cores, so here no move starts while another game's is still being saved or drawn. */
async function takeTurn(lengthMs: number): Promise<void> {
  const at = Math.max(performance.now(), nextTurnAt);
  nextTurnAt = at + lengthMs;
  await sleep(at - performance.now());
}

interface Table {
  /** Side 0 is the host. */
  play(side: number, point: string): Promise<number>;
  rematch(games: number): Promise<void>;
}

function gameRally(table: Table): Rally {
  let moves = 0;
  let hops = 0;
  return {
    hops: () => hops,
    async move() {
      const [games, ply] = [Math.floor(moves / GAME.length), moves++ % GAME.length];
      if (ply === 0 && games > 0) await table.rematch(games);
      const side = (ply + games) % 2;
      hops += 1 + side;
      return table.play(side, GAME[ply]);
    },
  };
}

export async function lineModeRally(ends: readonly Namespace[], tickMs?: number): Promise<Rally & { moves(): string }> {
  const coarse = ['env', `TICK_MS=${tickMs}`, `NODE_OPTIONS=-r ${join(import.meta.dirname, 'coarse-timers.cjs')}`];
  const players: LineProcess[] = [];
  for (const [side, role] of ROLES.entries()) {
    players.push(new LineProcess(role, { prefix: [...ends[side].prefix, ...(tickMs ? coarse : [])] }));
    await players[side].waitFor({ event: side === 0 ? 'hosting' : 'joined' });
  }
  await beginGame(players[0], players[1]);
  const everyone = (kind: string, count: number) =>
    Promise.all(players.map((player) => player.until(() => player.heard(kind).length === count)));
  const rally = gameRally({
    async play(side, point) {
      const other = players[1 - side];
      await takeTurn(12);
      const seen = other.events.length;
      const start = performance.now();
      players[side].type(point);
      await other.until(() => other.events.slice(seen).some((event) => event.point === point));
      return performance.now() - start;
    },
    async rematch(games) {
      players[0].type('/resign');
      await everyone('end', games);
      for (const player of players) player.type('/rematch');
      await everyone('start', games + 1);
    },
  });
  return { ...rally, moves: () => players[0].moves };
}

/** From the Enter key to the last byte of the other screen's frame. */
export async function fullScreenRally(ends: readonly Namespace[]): Promise<Rally & { close(): Promise<unknown> }> {
  const screens = ROLES.map((role, side) =>
    gomokuInTerminal(role, { prefix: ends[side].prefix, home: temporaryHome() }),
  );
  const wroteAt = [0, 0];
  for (const [side, { pty }] of screens.entries()) {
    pty.onData(() => {
      wroteAt[side] = performance.now();
    });
  }
  const everyone = (shown: RegExp) => Promise.all(screens.map((screen) => screen.waitFor(shown)));
  const start = async (command: string) => {
    for (const screen of screens) screen.type(command, KEYS.enter);
    await Promise.any(screens.map((screen) => screen.waitFor(/your move/i)));
    await sleep(500);
  };
  await everyone(/Otter[\s\S]*Heron/);
  await start('/ready');
  const rally = gameRally({
    async play(side, point) {
      await takeTurn(20);
      screens[side].type(point);
      await sleep(40);
      await takeTurn(40);
      const typedAt = performance.now();
      screens[side].type(KEYS.enter);
      await screens[1 - side].waitFor(new RegExp(`\\d\\. +([a-z]\\d+ +)?${point}\\b`));
      return wroteAt[1 - side] - typedAt;
    },
    async rematch() {
      screens[0].type('/resign', KEYS.enter);
      await everyone(/resignation/);
      await start('/rematch');
    },
  });
  return { ...rally, close: () => Promise.all(screens.map((screen) => screen.close())) };
}

/** `program` is native/driver.c built for one transport. It sends 20 bytes, and neither encrypts nor saves. */
export async function peerRally(program: string, ends: readonly Namespace[], tickMs = 0): Promise<Rally> {
  const sides = ['host', 'guest'].map(
    (role, side) => new Child([...ends[side].prefix, program, role, ADDRESSES[1 - side], String(tickMs)]),
  );
  await Promise.all(sides.map((side) => side.line()));
  const next = sides.map((side) => side.line());
  let moves = 0;
  return {
    hops: () => moves,
    async move() {
      const side = moves++ % 2;
      const start = performance.now();
      sides[side].type('x'.repeat(19));
      if ((await Promise.race(next)) === null) return null;
      next[1 - side] = sides[1 - side].line();
      return performance.now() - start;
    },
  };
}

export interface Played {
  readonly times: number[];
  readonly died: boolean;
}

/** Moves with pauses of `pauseMs`, give or take a third. One that is still on its way at the end counts with the time it has taken. */
export async function playFor(rally: Rally, seconds: number, pauseMs = 300): Promise<Played> {
  const times: number[] = [];
  const end = performance.now() + seconds * 1000;
  const pause = () => sleep((pauseMs * (2 + 2 * Math.random())) / 3);
  const overtime = sleep(seconds * 1000 + 2000, 'over' as const, { ref: false });
  for (await pause(); performance.now() < end; await pause()) {
    const start = performance.now();
    const took = await Promise.race([rally.move(), overtime]);
    if (took === null) return { times, died: true };
    times.push(took === 'over' ? performance.now() - start : took);
  }
  return { times, died: false };
}
