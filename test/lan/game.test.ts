import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { beginGame, LineProcess, playOut, stopLineProcesses } from '../support/line-process.ts';
import { Lan, removeNamespaces } from '../support/namespaces.ts';

afterEach(async () => {
  await stopLineProcesses();
  removeNamespaces();
});

const savedMoves = ({ home }) =>
  readFileSync(join(home, 'games', readdirSync(join(home, 'games'))[0]), 'utf8').match(/;[BW]\[\w*]/g);

async function gameOn(lan: Lan) {
  const [here, there] = lan.hosts;
  const host = new LineProcess(['host', '--room', 'Kitchen'], { prefix: here.prefix });
  const guest = new LineProcess(['join'], { prefix: there.prefix });
  await beginGame(host, guest);
  return { host, guest, here, there };
}

test('a whole game at 30% loss each way, found by discovery, with a late spectator', async () => {
  const lan = new Lan(3);
  lan.loss(0.3);
  const { host, guest } = await gameOn(lan);
  await playOut(host, guest, 'h8 a1 i8 a2');
  const spectator = new LineProcess(['watch', 'Kitchen'], { prefix: lan.hosts[2].prefix });
  await spectator.waitFor({ event: 'sync', moves: ['h8', 'a1', 'i8', 'a2'] });
  await playOut(host, guest, 'j8 a3 k8 a4 l8');
  for (const member of [host, guest, spectator]) {
    await member.waitFor({ event: 'end', winner: 'black', reason: 'five' });
    expect(member.moves).toBe('h8 a1 i8 a2 j8 a3 k8 a4 l8');
    expect(savedMoves(member)).toEqual(
      'Bhh Wao Bih Wan Bjh Wam Bkh Wal Blh'.split(' ').map((move) => `;${move[0]}[${move.slice(1)}]`),
    );
  }
});

test('a move made in an outage arrives after both machines have new addresses', async () => {
  const lan = new Lan(2);
  const { host, guest, here, there } = await gameOn(lan);
  await playOut(host, guest, 'h8');
  there.cut();
  await Promise.all([host, guest].map((each) => each.waitFor({ event: 'away' })));
  await guest.type('h9').waitFor({ event: 'queued' });
  here.readdress(51);
  there.readdress(52);
  lan.heal();
  await Promise.all([host, guest].map((each) => each.waitFor({ event: 'move', point: 'h9' })));
  await playOut(host, guest, 'i8');
  expect(guest.moves).toBe('h8 h9 i8');
});

test('with discovery blocked, a room is joined by address, and resumed by address after both moved', async () => {
  const lan = new Lan(2);
  const [here, there] = lan.hosts;
  lan.block('broadcast', 'multicast');
  const host = new LineProcess(['host'], { prefix: here.prefix });
  await host.waitFor({ event: 'hosting', addresses: [here.address] });
  const guest = new LineProcess(['join', here.address], { prefix: there.prefix });
  await beginGame(host, guest);
  await playOut(host, guest, 'h8 h9');
  await Promise.all([host.kill(), guest.kill()]);
  here.readdress(51);
  there.readdress(52);
  const black = new LineProcess(['resume', there.address], { prefix: here.prefix, home: host.home });
  const white = new LineProcess(['resume'], { prefix: there.prefix, home: guest.home });
  await Promise.all([black, white].map((each) => each.waitFor({ event: 'back' })));
  await playOut(black, white, 'i8 i9');
  expect([black.moves, white.moves]).toEqual(Array(2).fill('h8 h9 i8 i9'));
});

test('in plain words, two who both host are told of each other, and then what to type', async () => {
  const [a, b] = new Lan(2).hosts.map(({ prefix }) => ({ prefix, json: false }));
  const otter = new LineProcess(['host', '--name', 'Otter'], a);
  const rival = new LineProcess(['host'], b);
  await otter.says(/firewall/);
  const { line } = await rival.says(/^Otter is waiting too/);
  await rival.finish();
  const heron = new LineProcess(line.split('gomoku ')[1].split(' '), b);
  await Promise.all([otter, heron].map(async (each) => (await each.says(/Type \/ready/)) && each.type('/ready')));
  await otter.says(/You are Black/);
  await otter.type('/draw').says(/asks for a draw\.$/);
  await heron.says(/asks for a draw\. \/accept/);
  await heron.type('/quit').says(/gomoku resume/);
});
