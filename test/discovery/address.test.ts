import { expect, test } from 'vitest';
import { ownAddresses, parseTarget } from '../../src/discovery/address.ts';

test.each([
  ['192.168.1.20', { host: '192.168.1.20' }],
  [' 192.168.1.20:41901\n', { host: '192.168.1.20', port: 41901 }],
  ['１９２。168。1。20：41901', { host: '192.168.1.20', port: 41901 }],
  ['192.168.001.020', { host: '192.168.1.20' }],
  ['10.0.0.100', { host: '10.0.0.100' }],
  ['LocalHost:5000', { host: '127.0.0.1', port: 5000 }],
])('reads %j', (text, target) => {
  expect(parseTarget(text)).toEqual({ kind: 'address', target });
});

test.each([
  ['Kitchen', 'name'],
  ['101', 'name'],
  ['2.0', 'name'],
  ['12:30', 'name'],
  ['192.168.1', 'bad-address'],
  ['192.168.1.256', 'bad-address'],
  ['255.255.255.255', 'bad-address'],
  ['0.0.0.0:41900', 'bad-address'],
  ['10.0.0.1:', 'bad-port'],
  ['10.0.0.1:0', 'bad-port'],
  ['10.0.0.1:65536', 'bad-port'],
  ['[fe80::1]:41900', 'ipv6'],
])('takes %j for %s', (text, kind) => {
  expect(parseTarget(text)).toEqual({ kind });
});

test('offers the real network before a virtual one, and loopback only alone', () => {
  const lo = { name: 'lo', address: '127.0.0.1', loopback: true };
  const others = [
    { name: 'docker0', address: '172.17.0.1' },
    { name: 'wlan0', address: '192.168.1.20' },
  ];
  expect(ownAddresses({ interfaces: () => [...others, lo] })).toEqual(['192.168.1.20', '172.17.0.1']);
  expect(ownAddresses({ interfaces: () => [lo] })).toEqual(['127.0.0.1']);
});
