import { expect, test } from 'vitest';
import type { Environment } from '../../src/discovery/doctor/environment.ts';
import { examine } from '../../src/discovery/doctor/examine.ts';
import { standingCauses } from '../../src/discovery/doctor/findings.ts';
import { doctorReport, emptyListAdvice } from '../../src/ui/report/doctor.ts';
import { type Conditions, SimulatedLan } from '../support/simulated-network.ts';
import { openRoom } from './rooms.ts';

const LINUX: Environment = { platform: 'linux', wsl2: false, container: false, firewall: null, defaultSource: null };
const interfacesOf = (addresses: Record<string, string>) =>
  Object.entries(addresses).map(([name, address]) => ({ name, address, loopback: name === 'lo' }));

test.each([
  [{ lo: '127.0.0.1' }, {}, ['no-network']],
  [{ wlan0: '192.168.1.5', docker0: '172.17.0.1' }, {}, []],
  [{ wlan0: '169.254.3.4' }, {}, ['no-dhcp']],
  [{ eth0: '172.22.10.4' }, { wsl2: true }, ['wsl2-nat']],
  [{ eth0: '192.168.1.5' }, { wsl2: true }, []],
  [{ eth0: '172.17.0.2' }, { container: true, wsl2: true }, ['container-nat']],
  [{ wlan0: '192.168.1.5', docker0: '172.17.0.1' }, { container: true }, []],
  [{ enp0s3: '10.0.2.15' }, {}, ['vm-nat']],
  [{ en0: '192.168.1.5', utun3: '10.8.0.2' }, { defaultSource: '10.8.0.2' }, ['vpn']],
  [{ en0: '192.168.1.5', utun3: '10.8.0.2' }, { defaultSource: '192.168.1.5' }, []],
])('sees in %o, %o: %j', (addresses, environment, causes) => {
  expect(standingCauses(interfacesOf(addresses), { ...LINUX, ...environment })).toEqual(causes);
});

function report(conditions: Conditions, target?: string, environment = {}) {
  const lan = new SimulatedLan(1, conditions);
  openRoom(lan.addHost().start(), 'a');
  const network = lan.addHost().start();
  const results = [];
  examine(network, target ? { host: target } : undefined, (found) => results.push(found));
  lan.runUntil(() => results.length > 0);
  expect(network.sockets).toEqual([]);
  return doctorReport(results[0], { ...LINUX, ...environment });
}

const UNICAST_ONLY = { blockBroadcast: true, blockMulticast: true };

test.each([
  [{}, undefined, 'all-well'],
  [{}, '10.0.0.1', 'all-well'],
  [{ blockBroadcast: true }, undefined, 'broadcast-blocked'],
  [UNICAST_ONLY, undefined, 'nobody-found'],
  [UNICAST_ONLY, '10.0.0.1', 'target-only-direct'],
  [{ loss: 1 }, '10.0.0.1', 'target-silent'],
  [{}, '192.168.7.7', 'target-elsewhere'],
])('on %o, asking %s, finds %s', (conditions, target, finding) => {
  expect(report(conditions, target).findings).toEqual([finding]);
});

test.each([
  [{ firewall: 'ufw' }, 'sudo ufw allow 41899:41919/udp'],
  [{ firewall: 'firewalld' }, '--add-port=41899-41919/udp'],
  [{ platform: 'win32' }, 'New-NetFirewallRule'],
  [{ wsl2: true }, 'New-NetFirewallHyperVRule'],
  [{ platform: 'darwin' }, 'Local Network'],
])('gives the firewall fix for %o', (environment, fix) => {
  expect(report({ loss: 1 }, undefined, environment).sections.at(-1).entries.join('\n')).toContain(fix);
});

test('an empty list names the likely cause in two lines', () => {
  const network = { interfaces: () => interfacesOf({ eth0: '172.17.0.2' }) };
  expect(emptyListAdvice(network, { ...LINUX, container: true })).toEqual([
    'No rooms found. This container is on a network of its own.',
    'Start it with --network host, or join by address. More: gomoku doctor',
  ]);
});
