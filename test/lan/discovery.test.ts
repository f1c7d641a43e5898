import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { hostname, userInfo } from 'node:os';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { LineProcess, stopLineProcesses } from '../support/line-process.ts';
import { Lan, Namespace, removeNamespaces } from '../support/namespaces.ts';
import { GOMOKU, gomokuInTerminal } from '../support/terminal.ts';

afterEach(async () => {
  await stopLineProcesses();
  removeNamespaces();
});

async function host({ prefix }: Namespace, room: string, ...args: string[]) {
  const program = new LineProcess(['host', '--name', 'Otter', '--room', room, ...args], { prefix });
  await program.waitFor({ event: 'hosting' });
  return program;
}

const watch = ({ prefix }: Namespace, ...args: string[]) => new LineProcess(['list', '--watch', ...args], { prefix });

async function runToEnd({ prefix }: Namespace, ...args: string[]) {
  const program = new LineProcess(args, { prefix });
  expect([await program.exited, program.stderr]).toEqual([0, '']);
  return program.events;
}

const findings = async (machine: Namespace, ...args: string[]) =>
  (await runToEnd(machine, 'doctor', ...args))[0].findings.map(({ code }) => code);

/** Another program's socket, which shows what it hears. */
async function listenOn({ prefix }: Namespace, port: number, reuseAddr: boolean) {
  const script = `const socket = require('dgram').createSocket({ type: 'udp4', reuseAddr: ${reuseAddr} });
    socket.on('message', (datagram) => process.stdout.write(datagram));
    socket.bind(${port}, () => { socket.addMembership('224.0.0.251'); console.log('ready'); });`;
  const child = spawn(prefix[0], [...prefix.slice(1), process.execPath, '-e', script]);
  onTestFinished(() => void child.kill());
  let heard = '';
  child.stdout.on('data', (chunk) => {
    heard += chunk.toString('latin1');
  });
  await once(child.stdout, 'data');
  return () => heard;
}

describe('gomoku list', () => {
  test('lists a room once, as JSON and as a table', async () => {
    const [a, b] = new Lan(2).hosts;
    await host(a, 'Kitchen', '--rule', 'renju', '--clock', '5+3');
    expect(await runToEnd(b, 'list')).toMatchObject([
      { room: 'Kitchen', address: a.address, port: 41900, host: 'Otter', rule: 'renju', size: 15, state: 'waiting' },
    ]);
    expect(b.run(process.execPath, GOMOKU, 'list', '--lang', 'en').split('\n')).toEqual([
      'Room     Host   Game                 State        Address',
      'Kitchen  Otter  renju · 15x15 · 5+3  waiting 1/2  10.77.0.1:41900',
      '',
    ]);
  });

  test.each(['broadcast', 'multicast'] as const)('gets past loss, a VPN on each side and no %s', async (kind) => {
    const lan = new Lan(2);
    const [a, b] = lan.hosts;
    for (const each of lan.hosts) each.vpn();
    lan.block(kind);
    lan.loss(0.3);
    await host(a, 'Kitchen');
    await watch(b).waitFor({ room: 'Kitchen', address: a.address });
  });

  test('works on loopback alone, with several rooms', async () => {
    const machine = new Namespace();
    await Promise.all([host(machine, 'One'), host(machine, 'Two'), host(machine, 'Three', '--port', '5000')]);
    const list = watch(machine);
    await list.until(() => list.events.length >= 3);
    expect(list.events.map(({ port }) => port).sort()).toEqual([41900, 41901, 5000]);
  });

  test('keeps a table live as a room opens, moves and dies', async () => {
    const lan = new Lan(2);
    const [a, b] = lan.hosts;
    lan.block('broadcast');
    const terminal = gomokuInTerminal(['list', '--watch'], { prefix: b.prefix });
    onTestFinished(() => terminal.close());
    await terminal.waitFor('No rooms found');
    const room = await host(a, '厨房');
    await terminal.waitFor((text) => /厨房.*10\.77\.0\.1:/.test(text) && !text.includes('No rooms'));
    a.readdress(9);
    await terminal.waitFor((text) => text.includes('10.77.0.9:') && !text.includes('10.77.0.1:'));
    await room.kill();
    await terminal.waitFor((text) => text.startsWith('No rooms found') && !text.includes('厨房'));
  });

  test('needs only the documented firewall rule', async () => {
    const lan = new Lan(2);
    for (const each of lan.hosts) each.firewall('41899-41919');
    await host(lan.hosts[0], 'Kitchen');
    await watch(lan.hosts[1]).waitFor({ room: 'Kitchen' });
  });
});

test('--interface keeps all traffic on that interface, through a new address', async () => {
  const [a, b] = new Lan(2).hosts;
  a.vpn();
  const sentToVpn = a.countSent('tun0');
  await Promise.all([host(a, 'Inside', '--interface', 'wlan0'), host(a, 'Hidden', '--interface', '127.0.0.1')]);
  const list = watch(b);
  await list.waitFor({ room: 'Inside' });
  expect(await runToEnd(a, 'list', '10.88.0.9', '--interface', 'wlan0')).toEqual([]);
  a.readdress(9);
  await list.waitFor({ room: 'Inside', address: '10.77.0.9' });
  expect(list.events.filter(({ room }) => room !== 'Inside')).toEqual([]);
  expect(sentToVpn()).toBe(0);
  await runToEnd(a, 'list');
  expect(sentToVpn()).toBeGreaterThan(0);
});

test("mDNS gives away neither the machine's name, the login name, nor another interface's address", async () => {
  const [a, b] = new Lan(2).hosts;
  a.vpn();
  const heard = await listenOn(b, 5353, true);
  const room = await host(a, 'Kitchen');
  await expect.poll(heard, { timeout: 30_000 }).toContain(String.fromCharCode(10, 77, 0, 1));
  await room.finish();
  for (const secret of [hostname(), userInfo().username, String.fromCharCode(10, 88, 0, 2)]) {
    expect(heard()).not.toContain(secret);
  }
});

test('a room is still found when other programs hold the discovery and mDNS ports', async () => {
  const [a, b] = new Lan(2).hosts;
  await Promise.all([listenOn(a, 5353, false), listenOn(a, 41899, false)]);
  const room = await host(a, 'Kitchen');
  await watch(b, a.address).waitFor({ room: 'Kitchen' });
  expect(await findings(a)).toContain('discovery-port-taken');
  expect([await room.finish(), room.stderr]).toEqual([0, '']);
});

test('gomoku doctor tells a working network from a firewall and from none', async () => {
  const [a, b, walled] = new Lan(3).hosts;
  walled.firewall();
  await host(a, 'Kitchen');
  const [well, firewalled, offline] = await Promise.all([b, walled, new Namespace()].map((each) => findings(each)));
  expect([well, firewalled[0], offline]).toEqual([['all-well'], 'own-firewall', ['no-network']]);
});
