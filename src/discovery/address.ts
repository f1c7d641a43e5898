import ipaddr from 'ipaddr.js';
import type { Address, Network, NetworkInterface } from '../protocol/api.ts';
import { ROOM_PORTS } from '../protocol/ports.ts';

/** A machine, and perhaps one port on it. */
export interface Target {
  readonly host: string;
  readonly port?: number;
}

export type ParsedTarget =
  | { readonly kind: 'address'; readonly target: Target }
  | { readonly kind: 'bad-address' | 'bad-port' | 'ipv6' }
  /** Nothing like an address, so perhaps a room's name. */
  | { readonly kind: 'name' };

/** Reads `ADDRESS[:PORT]`, also as a Chinese keyboard types it. */
export function parseTarget(text: string): ParsedTarget {
  const typed = text.normalize('NFKC').replaceAll('。', '.').trim().toLowerCase();
  const [, machine, port] = /^(localhost|\d+(?:\.\d*){2,})\s*(?::\s*(.*))?$/.exec(typed) ?? [];
  if (!machine) return { kind: ipaddr.IPv6.isValid(typed.replace(/^\[(.*)\](:\d+)?$/, '$1')) ? 'ipv6' : 'name' };
  // Some routers show 192.168.001.020, which is not meant as octal.
  const host = machine === 'localhost' ? '127.0.0.1' : machine.replace(/\b0+(?=\d)/g, '');
  if (!ipaddr.IPv4.isValidFourPartDecimal(host)) return { kind: 'bad-address' };
  if (['unspecified', 'broadcast', 'multicast'].includes(ipaddr.parse(host).range())) return { kind: 'bad-address' };
  if (port === undefined) return { kind: 'address', target: { host } };
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 0xffff) return { kind: 'bad-port' };
  return { kind: 'address', target: { host, port: Number(port) } };
}

/** What to dial with no discovery at all: the port given, or else each default one. */
export function addressesOf({ host, port }: Target): Address[] {
  return (port === undefined ? ROOM_PORTS : [port]).map((each) => ({ host, port: each }));
}

const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vmnet|vbox|tun|tap|utun|wg|zt|tailscale|ppp|bridge)|vmware|virtualbox|vpn/i;

/** By its name, an adapter of a VPN, a container or a virtual machine. */
export const isVirtual = ({ name }: NetworkInterface): boolean => VIRTUAL_NAME.test(name);

/** The addresses to read out to a friend, the likeliest first. Loopback only when there is no other. */
export function ownAddresses(network: Network): string[] {
  const all = network.interfaces();
  const outward = all.filter(({ loopback }) => !loopback);
  return [...(outward.length > 0 ? outward : all)]
    .sort((a, b) => Number(isVirtual(a)) - Number(isVirtual(b)))
    .map(({ address }) => address);
}
