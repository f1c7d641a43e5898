import { realpathSync, statSync, writeFileSync } from 'node:fs';
import type { Format } from './formats.ts';
import { lineFrom } from './lines.ts';
import { writeMoveList } from './move-list.ts';
import { type Note, RecordError } from './problem.ts';
import { writePsq } from './psq.ts';
import type { GameRecord } from './record.ts';
import { createFile, replaceFile, writeError } from './save.ts';
import { writeSgf } from './sgf/write.ts';
import { type Caption, writeSvg } from './svg.ts';

export interface Converted {
  readonly text: string;
  /** What the format could not keep. */
  readonly notes: readonly Note[];
}

/** `games` is not empty. Throws a RecordError for a game that the format cannot hold. */
export function convert(
  games: readonly GameRecord[],
  format: Format,
  captionOf: (record: GameRecord) => Caption,
): Converted {
  if (format === 'sgf') return { text: games.map(writeSgf).join(''), notes: [] };
  if (format === 'moves') return { text: games.map(writeMoveList).join(''), notes: [] };
  const record = games[0] as GameRecord;
  const notes: Note[] = games.length > 1 ? [{ code: 'first-game', count: games.length }] : [];
  if (format === 'svg') return { text: writeSvg(record, captionOf(record)), notes };
  const isAnnotated = lineFrom(record.root).some((node) => node.children.length > 1 || node.comment || node.labels);
  return { text: writePsq(record), notes: isAnnotated ? [...notes, { code: 'main-line-only' }] : notes };
}

/** Throws a RecordError. A file that is there stays as it is, unless `replace` is set and the whole text fits. */
export function exportFile(path: string, text: string, replace: boolean): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) writeFileSync(path, text);
    else if (existing && replace) replaceFile(realpathSync(path), text, { flush: true, mode: existing.mode });
    else if (!createFile(path, text)) throw new RecordError({ code: 'file-exists' }, { file: path });
  } catch (error) {
    throw error instanceof RecordError ? error : writeError(error, path);
  }
}
