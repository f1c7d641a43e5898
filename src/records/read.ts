import { MAX_FILE_BYTES } from './limits.ts';
import { readMoveList } from './move-list.ts';
import { readOffsets } from './offsets.ts';
import { overLimit, type Problem, RecordError } from './problem.ts';
import { PSQ_START, readPsq } from './psq.ts';
import { type Reading, type ReadOptions, splitLines } from './reading.ts';
import { readSgf, TREE_START } from './sgf/read.ts';

/** What a decoder puts for bytes that are no character. */
const UNDECODED = '\ufffd';
/** A byte of such a character can pass for punctuation. */
const SYNTAX_PROBLEMS: readonly Problem['code'][] = ['unexpected', 'cut-short', 'not-a-move'];

/** Reads every game in a text of any of the formats, which is told by the text itself. There is at least one. */
export function readGames(source: string, options: ReadOptions = {}): Reading {
  if (source.length > MAX_FILE_BYTES) throw overLimit('bytes', MAX_FILE_BYTES);
  const text = source.replace(/^\ufeff/, '');
  const undecodedAt = text.indexOf(UNDECODED);
  try {
    const reading = readerFor(text)(text, options);
    if (reading.games.length === 0) throw new RecordError({ code: 'no-game' });
    if (undecodedAt >= 0) reading.notes.push({ code: 'undecoded' });
    return reading;
  } catch (error) {
    if (undecodedAt < 0 || !(error instanceof RecordError && SYNTAX_PROBLEMS.includes(error.problem.code))) throw error;
    throw new RecordError({ code: 'undecoded' }, { line: splitLines(text.slice(0, undecodedAt)).length });
  }
}

function readerFor(text: string): (text: string, options: ReadOptions) => Reading {
  if (PSQ_START.test(text)) return readPsq;
  if (TREE_START.test(text)) return readSgf;
  if (text.includes('\0')) throw new RecordError({ code: 'not-text' });
  const firstLine = /^(?!#|```).*[\p{L}\p{N}].*/mu.exec(text.trimStart().slice(0, 4096))?.[0].normalize('NFKC') ?? '';
  return /^[\s"]*[+−-]?\d+[\s,;"]+[+−-]?\d/.test(firstLine) ? readOffsets : readMoveList;
}
