import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readSgf } from '../../src/records/sgf/read.ts';
import { readJournal } from '../../src/session/journal-lines.ts';
import { forgetGame, unfinishedGames } from '../../src/session/unfinished.ts';
import { beginGame, LineProcess, playOut, stopLineProcesses, temporaryHome } from '../support/line-process.ts';

afterEach(stopLineProcesses);

const onLoopback = (args, home = temporaryHome()) => new LineProcess([...args, '--interface', '127.0.0.1'], { home });

/** Other tests host on this loopback too, so each room has a name of its own. */
async function openRoom(args = [], home = temporaryHome()) {
  const room = `Room ${Math.random().toString(36).slice(2)}`;
  const host = onLoopback(['host', '--room', room, ...args], home);
  const { port } = await host.waitFor({ event: 'hosting' });
  return { host, room, port, home };
}

test('two terminals with one data folder play, are both killed, and resume', async () => {
  const { host, room, home } = await openRoom(['--log', join(temporaryHome(), 'log')]);
  const guest = onLoopback(['join', room.toUpperCase()], home);
  await beginGame(host, guest);
  await playOut(host, guest, 'h8 a1 i8');
  await Promise.all([host.kill(), guest.kill()]);
  const secrets = readdirSync(join(home, 'unfinished')).map(
    (name) => readJournal(join(home, 'unfinished', name)).journal.secret,
  );

  const pair = [onLoopback(['resume'], home), onLoopback(['resume'], home)];
  const starts = await Promise.all(pair.map((each) => each.waitFor({ event: 'start' })));
  const [black, white] = starts[0].you === 'black' ? pair : pair.toReversed();
  await Promise.all(pair.map((each) => each.waitFor({ event: 'sync', moves: ['h8', 'a1', 'i8'] })));
  await playOut(black, white, 'a2 j8 a3 k8 a4 l8');
  await white.waitFor({ event: 'end', winner: 'black' });
  expect(await black.finish()).toBe(0);
  expect([await white.exited, white.events.at(-1).reason]).toEqual([0, 'host-left']);

  const records = readdirSync(join(home, 'games')).map((name) => readFileSync(join(home, 'games', name), 'utf8'));
  expect([records.length, secrets.length, readdirSync(join(home, 'unfinished'))]).toEqual([2, 2, []]);
  for (const record of records) for (const secret of secrets) expect(record).not.toContain(secret);
});

test.each(['host', 'guest'])("the %s's damaged journal is made good by the other player", async (who) => {
  const { host, room } = await openRoom();
  const players = { host, guest: onLoopback(['join', room]) };
  await beginGame(host, players.guest);
  await playOut(host, players.guest, 'h8 a1 i8 a2');
  await Promise.all([host.kill(), players.guest.kill()]);
  const folder = join(players[who].home, 'unfinished');
  const journal = join(folder, readdirSync(folder)[0]);
  writeFileSync(journal, readFileSync(journal, 'utf8').replaceAll(`"turn":${who === 'host' ? 2 : 1}`, '"turn":9'));

  const damaged = onLoopback(['resume'], players[who].home);
  await damaged.waitFor({ code: 'journal-repaired' });
  await damaged.type('o1').until(() => damaged.moves.endsWith('o1') || damaged.heard('queued')[0]);
  const other = onLoopback(['resume'], players[who === 'host' ? 'guest' : 'host'].home);
  await damaged.waitFor(who === 'host' ? { event: 'restored', dropped: ['o1'] } : { code: 'crossed', point: 'o1' });
  await Promise.all([damaged, other].map((each) => each.until(() => each.moves === 'h8 a1 i8 a2')));
  await playOut(...(who === 'host' ? [damaged, other] : [other, damaged]), 'j8 a3');
  const record = readdirSync(folder).find((name) => name.endsWith('.sgf'));
  expect(readFileSync(join(folder, record), 'utf8')).toContain('B[ih]');
});

test('join brings a player back to the game that they were killed in, and nobody else', async () => {
  const { host, room, port } = await openRoom(['--name', 'Otter']);
  const home = temporaryHome();
  let guest = onLoopback(['join', room, '--name', 'Otter'], home);
  await beginGame(host, guest);
  await playOut(host, guest, 'h8');
  for (const target of [room, `127.0.0.1:${port}`]) {
    await guest.kill();
    guest = onLoopback(['join', target, '--name', 'Otter'], home);
    await guest.waitFor({ event: 'back' });
  }
  await playOut(host, guest, 'h9');
  await guest.kill();
  await onLoopback(['join', room, '--name', 'Wren'], home).waitFor({ event: 'closed', reason: 'full' });
});

test('from the lobby a room is listed, joined and left', async () => {
  const { host, room } = await openRoom();
  const log = join(temporaryHome(), 'log');
  const visitor = onLoopback(['lobby', '--log', log]);
  await visitor.waitFor({ event: 'room', room, open: true });
  expect(readFileSync(log, 'utf8')).toContain('"joined"');
  visitor.type('/rooms', '/join nowhere', `/join ${room}`);
  await beginGame(host, visitor);
  await visitor.type('/lobby').waitFor({ event: 'place', place: 'lobby' });
  expect([visitor.heard('rooms')[0].rooms.some((each) => each.room === room), visitor.heard('error')[0].code]).toEqual([
    true,
    'no-such-room',
  ]);
});

test('a suspended game that is given up is recorded as abandoned', async () => {
  const { host, room, home } = await openRoom();
  const guest = onLoopback(['join', room]);
  await beginGame(host, guest);
  await playOut(host, guest, 'h8');
  await host.finish();
  vi.stubEnv('GOMOKU_HOME', home);
  const [game] = unfinishedGames().games;
  forgetGame(game.id);
  expect(unfinishedGames().games).toEqual([]);
  expect(readSgf(readFileSync(game.recordPath, 'utf8')).games[0].result).toEqual({ winner: null, reason: 'abandoned' });
});

test('a house player plays game after game with no input, and its log holds no chat', async () => {
  const log = join(temporaryHome(), 'log');
  const { host, port } = await openRoom(['--bot', '1', '--log', log]);
  host.child.stdin.end();
  const guest = onLoopback(['join', `127.0.0.1:${port}`]).type('/say hush', '/ready');
  await guest.waitFor({ event: 'move', ply: 1 });
  const third = onLoopback(['join', `127.0.0.1:${port}`]);
  expect([await third.exited, third.events.at(-1).code]).toEqual([1, 'full']);
  await guest.type('/resign').waitFor({ event: 'end', winner: 'black' });
  await guest.type('/rematch').waitFor({ event: 'start', you: 'black' });
  await guest.type('a1').until(() => guest.moves.startsWith('a1 '));
  expect(await host.kill('SIGTERM')).toBe(0);
  await guest.waitFor({ event: 'away' });
  expect(readFileSync(log, 'utf8')).toMatch(/"event":"chat".*"event":"start"/s);
  expect(readFileSync(log, 'utf8')).not.toContain('hush');
});

test('join enters an arcade room too, with the lines that were typed on the way', async () => {
  const host = onLoopback(['arcade', 'maze']).type('/ready');
  const { port } = await host.waitFor({ event: 'hosting' });
  const guest = onLoopback(['join', `127.0.0.1:${port}`]).type('/ready');
  await Promise.all([host, guest].map((each) => each.waitFor({ event: 'start' })));
  expect([await guest.finish(), guest.heard('closed')]).toEqual([0, []]);
});

test('a port in use, an unknown interface and a bad address each get a message', async () => {
  const { port } = await openRoom();
  const failures = [
    onLoopback(['host', '--port', String(port)]),
    new LineProcess(['host', '--interface', 'no-such-thing']),
    onLoopback(['join', '127.0.0.999']),
  ];
  expect(await Promise.all(failures.map(({ exited }) => exited))).toEqual([1, 1, 1]);
  expect(failures.map(({ events }) => events[0].code)).toEqual(['port-in-use', 'no-such-interface', 'bad-address']);
});
