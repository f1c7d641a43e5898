import { decode } from 'cborg';

export { encode as encodeCbor } from 'cborg';

export const MALFORMED = Symbol('malformed');

export function decodeCbor(bytes: Uint8Array): unknown {
  try {
    return decode(bytes, { allowBigInt: false });
  } catch {
    return MALFORMED;
  }
}
