import { addressesOf, parseTarget } from '../discovery/address.ts';
import { formatAddress } from '../protocol/address.ts';
import type { Address } from '../protocol/api.ts';
import type { GuestRoomOptions } from '../room/guest.ts';
import type { KnownRoom } from '../room/view.ts';
import { StartError } from './start-error.ts';

/** What a user typed to say which room: its name, its address, or nothing for any. */
export function targetOf(typed: string | KnownRoom): GuestRoomOptions['target'] {
  if (typeof typed !== 'string') return typed;
  const parsed = parseTarget(typed);
  if (parsed.kind === 'name') return { name: typed };
  if (parsed.kind !== 'address') throw new StartError('bad-address', typed);
  const { host, port } = parsed.target;
  if (port === undefined) return { name: '', machine: parsed.target };
  return { id: null, name: formatAddress({ host, port }), addresses: [{ host, port }] };
}

export function typedAddresses(typed: string): Address[] {
  const parsed = parseTarget(typed);
  if (parsed.kind !== 'address') throw new StartError('bad-address', typed);
  return addressesOf(parsed.target);
}
