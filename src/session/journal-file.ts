import {
  appendFileSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { systemCode } from '../records/problem.ts';
import { replaceFile, writeError } from '../records/save.ts';
import { newId } from '../room/ids.ts';
import { dataFolder } from '../settings/folders.ts';
import type { Journal } from './journal.ts';
import { journalLines, wholeJournal } from './journal-lines.ts';

/**
 * A journal is named ID.OWNER.jsonl, where OWNER is the id of the process that plays it, or 0. Taking one is a rename,
 * which only one of two programs can win, and a crash needs no cleaning up.
 */
const FILE_NAME = /^(\w+)\.(\d+)\.jsonl$/;
const UNOWNED = 0;

const openHere = new Set<string>();

export interface StoredJournal {
  readonly id: string;
  readonly path: string;
  readonly savedAt: Date;
}

function folder(): string {
  return join(dataFolder(), 'unfinished');
}

function pathOf(id: string, owner: number): string {
  return join(folder(), `${id}.${owner}.jsonl`);
}

/** The journals that no running program is playing. */
export function freeJournals(): StoredJournal[] {
  return fileNames().flatMap((name) => {
    const [, id, owner] = FILE_NAME.exec(name) ?? [];
    const path = join(folder(), name);
    const savedAt = id && statSync(path, { throwIfNoEntry: false })?.mtime;
    return savedAt && !isInUse(id, Number(owner), savedAt) ? [{ id, path, savedAt }] : [];
  });
}

function fileNames(): string[] {
  try {
    return readdirSync(folder());
  } catch {
    return [];
  }
}

function isInUse(id: string, owner: number, savedAt: Date): boolean {
  if (owner === process.pid) return openHere.has(id);
  // After a restart of the machine, some other program may have the owner's number.
  if (owner === UNOWNED || savedAt.getTime() < Date.now() - uptime() * 1000) return false;
  try {
    process.kill(owner, 0);
    return !isZombie(owner);
  } catch (error) {
    return systemCode(error) === 'EPERM';
  }
}

/** A killed process keeps its number until its parent notices, which in a container may be never. */
function isZombie(pid: number): boolean {
  return process.platform === 'linux' && /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
}

/** A link needs no room on a full disk, but not every file system has them. */
function keepAs(path: string, keptPath: string): void {
  if (existsSync(keptPath)) return;
  try {
    linkSync(path, keptPath);
  } catch {
    copyFileSync(path, keptPath);
  }
}

/** One session's journal. It holds the seat's secret, so only its owner can read it. */
export class JournalFile {
  private readonly id: string;
  private written: boolean;
  /** What the file holds, while more can be added to it. */
  private held: { readonly head: string; readonly entries: readonly object[]; readonly sum: number } | null = null;

  constructor(id: string | null = null) {
    this.id = id ?? newId();
    this.written = id !== null;
    openHere.add(this.id);
  }

  /** Null if another program took it first. */
  static take({ id, path }: StoredJournal): JournalFile | null {
    try {
      // Otherwise a file from before the machine's restart would still look free under its new name.
      utimesSync(path, new Date(), new Date());
      renameSync(path, pathOf(id, process.pid));
    } catch (error) {
      if (systemCode(error) === 'ENOENT') return null;
      throw writeError(error, path);
    }
    return new JournalFile(id);
  }

  get path(): string {
    return pathOf(this.id, openHere.has(this.id) ? process.pid : UNOWNED);
  }

  /**
   * A move only adds a line, since waiting for the disk takes milliseconds. What the other player cannot give back does
   * wait: the first line, with the seat's secret, and the end of the game, after which they may be gone.
   */
  save(journal: Journal): Error | null {
    const { game } = journal;
    const { held } = this;
    const head = JSON.stringify({ ...journal, game: game?.startedAt });
    const entries = game?.entries ?? [];
    const grows = game && held?.head === head && held.entries.at(-1) === entries[held.entries.length - 1];
    const { text, sum } = grows
      ? journalLines([{ ...game, entries: entries.slice(held.entries.length) }], held.sum)
      : wholeJournal(journal);
    this.held = null;
    try {
      if (grows) this.append(text, game.ending !== null);
      else {
        mkdirSync(folder(), { recursive: true, mode: 0o700 });
        replaceFile(this.path, text, { flush: true, mode: 0o600 });
      }
    } catch (error) {
      return writeError(error, folder());
    }
    this.written = true;
    this.held = { head, entries, sum };
    return null;
  }

  /** Keeps this file and the game's record as they are, before play replaces them. Returns where this one is kept. */
  keepDamaged(recordPath: string | null): string {
    try {
      const stem = join(folder(), `${this.id}.damaged-${crc32(readFileSync(this.path)).toString(16)}`);
      keepAs(this.path, `${stem}.jsonl`);
      if (recordPath !== null && existsSync(recordPath)) keepAs(recordPath, `${stem}.sgf`);
      return `${stem}.jsonl`;
    } catch (error) {
      throw writeError(error, folder());
    }
  }

  erase(): void {
    this.tidy(() => rmSync(this.path, { force: true }));
  }

  release(): void {
    this.tidy(() => renameSync(this.path, pathOf(this.id, UNOWNED)));
    openHere.delete(this.id);
  }

  /** Never creates the file, which would then lack its first line. */
  private append(line: string, flush: boolean): void {
    const file = openSync(this.path, constants.O_WRONLY | constants.O_APPEND);
    try {
      appendFileSync(file, line);
      if (flush) fsyncSync(file);
    } finally {
      closeSync(file);
    }
  }

  private tidy(change: () => void): void {
    try {
      if (this.written) change();
    } catch {
      // The file stays under this process's number, and is free once the process has ended.
    }
    this.written = false;
    this.held = null;
  }
}
