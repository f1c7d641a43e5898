import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence of every library that has a file among `inputs`, as one text. */
export function bundledLicences(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim());
    if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
    const stated = `Its package states the ${license} licence${author ? `, by ${author.name ?? author}` : ''}.`;
    return `${name} ${version}\n\n${texts.join('\n\n') || stated}`;
  });
  return `${['The bundle contains these libraries.', ...new Set(notices.sort())].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
