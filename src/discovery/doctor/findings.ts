import ipaddr from 'ipaddr.js';
import type { NetworkInterface } from '../../protocol/api.ts';
import { isVirtual } from '../address.ts';
import type { Environment } from './environment.ts';
import type { Examination } from './examine.ts';

export type Finding =
  | 'no-network'
  | 'no-dhcp'
  | 'wsl2-nat'
  | 'container-nat'
  | 'vm-nat'
  | 'vpn'
  | 'discovery-port-taken'
  | 'own-firewall'
  | 'other-version'
  | 'broadcast-blocked'
  | 'target-only-direct'
  | 'target-elsewhere'
  | 'target-silent'
  | 'nobody-found'
  | 'all-well';

const within = (address: string, cidr: string): boolean => ipaddr.parse(address).match(ipaddr.parseCIDR(cidr));
/** Where Docker, Podman and their rootless forms put a container that has no address on the LAN. */
const CONTAINER_RANGES = ['172.16.0.0/12', '10.88.0.0/15', '10.0.2.0/24', '192.168.65.0/24'];
const TUNNEL_NAME = /^(tun|tap|utun|wg|ppp|tailscale)|vpn|wireguard/i;
const VIRTUAL_MACHINE_NAT = '10.0.2.15';

/** What can be told at a glance, with nothing sent. The likeliest comes first. */
export function standingCauses(interfaces: readonly NetworkInterface[], environment: Environment): Finding[] {
  const outward = interfaces.filter(({ loopback }) => !loopback);
  if (outward.length === 0) return ['no-network'];
  const physical = outward.filter((each) => !isVirtual(each));
  const allIn = (...ranges: string[]): boolean =>
    physical.length > 0 && physical.every(({ address }) => ranges.some((range) => within(address, range)));
  const tunnel = outward.some(({ name, address }) => address === environment.defaultSource && TUNNEL_NAME.test(name));
  const causes: [Finding, boolean][] = [
    ['no-dhcp', allIn('169.254.0.0/16')],
    ['container-nat', environment.container && allIn(...CONTAINER_RANGES)],
    ['wsl2-nat', environment.wsl2 && !environment.container && allIn('172.16.0.0/12')],
    ['vm-nat', !environment.container && allIn(`${VIRTUAL_MACHINE_NAT}/32`)],
    ['vpn', tunnel],
  ];
  return causes.filter(([, holds]) => holds).map(([cause]) => cause);
}

/** Never empty. The likeliest comes first. */
export function diagnose(found: Examination, environment: Environment): Finding[] {
  const { interfaces, rooms, target } = found;
  const outward = interfaces.filter(({ loopback }) => !loopback);
  const remote = rooms.filter(({ local }) => !local);
  const reached = target ? target.rooms.length > 0 : remote.length > 0;
  const findings = reached ? [] : standingCauses(interfaces, environment);

  if (!found.discoveryPortFree) findings.push('discovery-port-taken');
  else if (outward.length > 0 && !outward.some(({ echoes }) => echoes)) findings.unshift('own-firewall');
  if ([...rooms, ...(target?.rooms ?? [])].some(({ compatible }) => !compatible)) findings.push('other-version');
  if (remote.length > 0 && !found.broadcastWorks) findings.push('broadcast-blocked');

  if (target && reached) {
    if (!target.rooms.some(({ id }) => rooms.some((room) => room.id === id))) findings.push('target-only-direct');
  } else if (target) {
    const nearby = interfaces.some(({ address, prefix }) => within(target.host, `${address}/${prefix}`));
    findings.push(nearby ? 'target-silent' : 'target-elsewhere');
  } else if (!reached && outward.length > 0) findings.push('nobody-found');
  return findings.length > 0 ? findings : ['all-well'];
}
