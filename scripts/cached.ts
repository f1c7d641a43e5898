import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const CACHE = 'node_modules/.cache/lan-gomoku';

/** What `make` gives, kept between builds until one of `sources` changes. They are files, or flat folders. */
export async function cached(
  name: string,
  sources: readonly string[],
  make: () => Uint8Array | Promise<Uint8Array>,
): Promise<Buffer> {
  const hash = createHash('sha256');
  for (const source of sources) {
    const files = statSync(source).isDirectory() ? readdirSync(source).map((file) => join(source, file)) : [source];
    for (const file of files) hash.update(readFileSync(file));
  }
  const path = join(CACHE, `${hash.digest('hex')}-${name}`);
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, await make());
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}
