import iconv from 'iconv-lite';
import { detect } from 'jschardet';

const ENCODINGS = ['gb18030', 'big5', 'shift_jis', 'euc-kr', 'windows-1251', 'windows-1252', 'utf-16', 'utf-16-le'];

/** A file's own word on its encoding is often wrong, so its bytes decide. */
export function decodeLegacyText(bytes: Buffer): string {
  return iconv.decode(bytes, detect(bytes, { detectEncodings: ENCODINGS }).encoding ?? 'utf-8');
}
