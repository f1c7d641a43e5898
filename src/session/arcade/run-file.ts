import { createHash } from 'node:crypto';
import { createReadStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { readMap } from '../../arcade/arena/map-text.ts';
import type { ArenaMap } from '../../arcade/arena/maps.ts';
import { ArenaError } from '../../arcade/arena/problem.ts';
import { type Recording, recordingFields } from '../../arcade/arena/recording.ts';
import { ARENA } from '../../arcade/arena/referee.ts';
import { count } from '../../arcade/schemas.ts';
import { readError, readText } from '../../records/load.ts';
import { systemCode } from '../../records/problem.ts';
import { localTimestamp } from '../../records/record.ts';
import { createNumbered, replaceFile, writeError } from '../../records/save.ts';
import type { Names } from '../../room/live/live.ts';
import { namesSchema } from '../../room/live/messages.ts';
import { dataFolder } from '../../settings/folders.ts';

const FORMAT = 'lan-gomoku-arena';
/** A recording is played by the referee, so a change to the arena's rules needs a new version. */
const VERSION = 1;
const EXTENSION = 'arena';
/** More than a day's play. */
const MAX_BYTES = 128 * 1024 * 1024;

const formatSchema = v.object({ format: v.literal(FORMAT), version: count });
const headerSchema = v.object({ score: count, wave: count, over: v.boolean(), names: namesSchema, sha256: v.string() });

export type RunHeader = v.InferOutput<typeof headerSchema>;

export interface SavedRun {
  readonly path: string;
  readonly names: Names;
  readonly recording: Recording;
}

export interface ListedRun {
  readonly path: string;
  readonly savedAt: Date;
  /** Null if it cannot be read. Opening the run says why. */
  readonly header: RunHeader | null;
}

const runsFolder = (): string => join(dataFolder(), 'arena');
const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

export async function loadMap(path: string): Promise<ArenaMap> {
  return readMap(await readText(createReadStream(path), path), path);
}

/** A line for lists, then a line with the recording. With no path it makes a new file. Throws a `RecordError`. */
export function saveRun(path: string | null, recording: Recording, names: Names): string {
  const { score, wave } = recording.world;
  const over = ARENA.winners(recording.world) !== null;
  const body = JSON.stringify(recording);
  const header = { format: FORMAT, version: VERSION, score, wave, over, names, sha256: digest(body) };
  const text = `${JSON.stringify(header)}\n${body}\n`;
  const stem = localTimestamp(Date.now()).replace('T', '-').replaceAll(':', '');
  try {
    if (path === null) return createNumbered(runsFolder(), stem, EXTENSION, text);
    replaceFile(path, text, { flush: over });
    return path;
  } catch (error) {
    throw writeError(error, path ?? runsFolder());
  }
}

function parsed<Output>(schema: v.GenericSchema<unknown, Output>, json: string): Output | null {
  try {
    return v.parse(schema, JSON.parse(json), { abortEarly: true });
  } catch {
    return null;
  }
}

function readParts(path: string): { header: RunHeader; body: string } {
  let text: string;
  try {
    text = statSync(path).size > MAX_BYTES ? '' : readFileSync(path, 'utf8');
  } catch (error) {
    throw readError(error, path);
  }
  const [first = '', body = ''] = text.trim().split(/\s*\n\s*/, 2);
  const format = parsed(formatSchema, first);
  if (!format && !first.includes(FORMAT)) throw new ArenaError({ code: 'not-a-run' }, path);
  if (format && format.version > VERSION) throw new ArenaError({ code: 'run-newer' }, path);
  const header = parsed(headerSchema, first);
  if (!format || !header) throw new ArenaError({ code: 'run-damaged' }, path);
  return { header, body };
}

/** Opens it whole, or throws. */
export function loadRun(path: string): SavedRun {
  const { header, body } = readParts(path);
  const recording = header.sha256 === digest(body) && parsed(v.object(recordingFields), body);
  if (!recording) throw new ArenaError({ code: 'run-damaged' }, path);
  return { path, names: header.names, recording };
}

/** The latest first. */
export function listRuns(): ListedRun[] {
  const folder = runsFolder();
  const listed = (name: string): ListedRun => {
    const path = join(folder, name);
    const savedAt = statSync(path, { throwIfNoEntry: false })?.mtime ?? new Date(0);
    try {
      return { path, savedAt, header: readParts(path).header };
    } catch {
      return { path, savedAt, header: null };
    }
  };
  try {
    const names = readdirSync(folder).filter((name) => name.endsWith(`.${EXTENSION}`));
    return names.map(listed).sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
  } catch (error) {
    if (systemCode(error) === 'ENOENT') return [];
    throw readError(error, folder);
  }
}

/** That file, or else the latest unfinished run. */
export function runToContinue(file?: string): SavedRun {
  const path = file ?? listRuns().find(({ header }) => !header?.over)?.path;
  if (path === undefined) throw new ArenaError({ code: 'no-run-to-continue' });
  const run = loadRun(path);
  if (ARENA.winners(run.recording.world)) throw new ArenaError({ code: 'run-over' }, path);
  return run;
}

/** That file, or else the latest run. */
export function runToReplay(file?: string): SavedRun {
  const path = file ?? listRuns()[0]?.path;
  if (path === undefined) throw new ArenaError({ code: 'no-run-to-replay' });
  return loadRun(path);
}

/** Of the runs that are kept. */
export function bestScore(): number {
  return listRuns().reduce((best, { header }) => Math.max(best, header?.score ?? 0), 0);
}
