import { MAX_FILE_BYTES } from './limits.ts';
import { readMoveList } from './move-list.ts';
import { readOffsets } from './offsets.ts';
import { RecordError } from './problem.ts';
import { PSQ_START, readPsq } from './psq.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { readSgf, TREE_START } from './sgf/read.ts';

/** Reads every game in a text of any of the formats, which is told by the text itself. There is at least one. */
export function readGames(source: string, options: ReadOptions = {}): Reading {
  if (source.length > MAX_FILE_BYTES) throw tooLarge();
  const text = source.replace(/^\ufeff/, '');
  const reading = readerFor(text)(text, options);
  if (reading.games.length === 0) throw new RecordError({ code: 'no-game' });
  return reading;
}

function readerFor(text: string): (text: string, options: ReadOptions) => Reading {
  if (PSQ_START.test(text)) return readPsq;
  if (TREE_START.test(text)) return readSgf;
  if (text.includes('\0')) throw new RecordError({ code: 'not-text' });
  const firstLine = /^(?!#|```).*[\p{L}\p{N}].*/mu.exec(text.trimStart().slice(0, 4096))?.[0].normalize('NFKC') ?? '';
  return /^[\s"]*[+−-]?\d+[\s,;"]+[+−-]?\d/.test(firstLine) ? readOffsets : readMoveList;
}

export function tooLarge(): RecordError {
  return new RecordError({ code: 'over-limit', limit: 'bytes', most: MAX_FILE_BYTES });
}
