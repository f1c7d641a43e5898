import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { JOURNAL_VERSION, type Journal, journalSchema } from './journal.ts';
import { StartError } from './start-error.ts';

/** A journal as text. Each line's `sum` covers the lines before it, so a changed or a missing one shows. */

export interface Lines {
  readonly text: string;
  /** The last line's. */
  readonly sum: number;
}

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(JOURNAL_VERSION)) });
const summedSchema = v.looseObject({ sum: v.number() });
const gameSchema = v.looseObject({ entries: v.array(v.unknown()) });

export function journalLines(values: readonly object[], sumBefore: number): Lines {
  let sum = sumBefore;
  const lines = values.map((value) => {
    sum = crc32(JSON.stringify(value), sum);
    return `${JSON.stringify({ ...value, sum })}\n`;
  });
  return { text: lines.join(''), sum };
}

/** Each entry has a line of its own, so that damage spares those before it. */
export function wholeJournal(journal: Journal): Lines {
  const { game } = journal;
  const entries = game?.entries.map((entry) => ({ entries: [entry] })) ?? [];
  return journalLines([{ ...journal, game: game && { ...game, entries: [] }, follow: entries.length }, ...entries], 0);
}

/** The journal up to its first damaged line. Throws a `StartError`, and leaves the file as it is, if that is nothing. */
export function readJournal(path: string): { journal: Journal; damaged: boolean } {
  const lines = readLines(path);
  if (v.is(newerSchema, lines[0])) throw new StartError('journal-newer', path);
  const sound = soundLines(lines);
  const parsed = v.safeParse(journalSchema, joinLines(sound));
  if (!parsed.success) throw new StartError('journal-damaged', path);
  const promised = 1 + Number(sound[0]?.follow);
  return { journal: parsed.output, damaged: sound.length < Math.max(lines.length, promised) };
}

/** Null stands for a line that is not JSON. */
function readLines(path: string): unknown[] {
  try {
    return readFileSync(path, 'utf8').trim().split('\n').map(parseLine);
  } catch {
    throw new StartError('journal-damaged', path);
  }
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

function soundLines(lines: readonly unknown[]): Record<string, unknown>[] {
  const sound: Record<string, unknown>[] = [];
  let expected = 0;
  for (const line of lines) {
    if (!v.is(summedSchema, line)) break;
    const { sum, ...value } = line;
    expected = crc32(JSON.stringify(value), expected);
    if (sum !== expected) break;
    sound.push(value);
  }
  return sound;
}

/** Each line after the first adds its entries to the game, and replaces any other fields that it has. */
function joinLines([first, ...later]: readonly Record<string, unknown>[]): unknown {
  const games = [first?.game, ...later];
  if (!v.is(v.array(gameSchema), games)) return first;
  return { ...first, game: Object.assign({}, ...games, { entries: games.flatMap(({ entries }) => entries) }) };
}
