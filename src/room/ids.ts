import { randomBytes } from 'node:crypto';

export function newId(): string {
  return randomBytes(8).toString('hex');
}

/** What a member's key comes from. Whoever holds it holds their seat. */
export function newSecret(): Uint8Array {
  return randomBytes(32);
}
