import { fsyncSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { JournalFile } from '../../src/session/journal-file.ts';
import { readJournal, wholeJournal } from '../../src/session/journal-lines.ts';
import { repairJournal } from '../../src/session/repair.ts';
import { stopLineProcesses, temporaryHome } from '../support/line-process.ts';
import { twoAtPlay } from '../support/room.ts';

vi.mock('node:fs', { spy: true });
afterEach(stopLineProcesses);

function readerOf() {
  const path = join(temporaryHome(), 'journal');
  return (content) => {
    writeFileSync(path, content);
    return readJournal(path);
  };
}

function hostsJournal() {
  const { host, play } = twoAtPlay();
  play('h8 h9 i8 i9');
  return JSON.parse(host.journal);
}

test('wherever a journal is cut or changed, that is noticed and the lines before it are read', () => {
  const [journal, read] = [hostsJournal(), readerOf()];
  const bytes = Buffer.from(wholeJournal(journal).text);
  const place = fc.nat(bytes.length - 2).filter((index) => bytes[index] !== 10);
  const check = (index, bit, cut) => {
    const damaged = cut ? bytes.subarray(0, index) : bytes.with(index, bytes[index] ^ (1 << bit));
    const line = bytes.subarray(0, index).filter((byte) => byte === 10).length;
    if (line === 0) expect(() => read(damaged)).toThrow(/^journal-/);
    else {
      const game = { ...journal.game, entries: journal.game.entries.slice(0, line - 1) };
      expect(read(damaged)).toEqual({ journal: { ...journal, game }, damaged: true });
    }
  };
  fc.assert(fc.property(place, fc.nat(7), fc.boolean(), check), { seed: 1, numRuns: 500 });
  expect(read(bytes.subarray(0, bytes.indexOf(10) + 1)).damaged).toBe(true);
});

test("an editor's line ends and byte order mark are no damage", () => {
  const journal = hostsJournal();
  const edited = `\ufeff${wholeJournal(journal).text.trim().replaceAll('\n', '\r\n')}`;
  expect(readerOf()(edited)).toEqual({ journal, damaged: false });
});

test('the file follows entries that are replaced, and waits for the disk only then, at first and at the end', () => {
  vi.stubEnv('GOMOKU_HOME', temporaryHome());
  const journal = hostsJournal();
  const [a, b, c, d] = journal.game.entries;
  const file = new JournalFile();
  const waits = [[[a]], [[a, b]], [[a, c, d]], [[a, c, d, b], 'five']].map(([entries, ending = null]) => {
    vi.clearAllMocks();
    file.save({ ...journal, game: { ...journal.game, entries, ending } });
    expect(readJournal(file.path).journal.game.entries).toEqual(entries);
    return fsyncSync.mock.calls.length > 0 || writeFileSync.mock.calls.some(([, , options]) => options?.flush);
  });
  expect(waits).toEqual([true, false, true, true]);
  expect(readFileSync(file.path, 'utf8').trim().split('\n')).toHaveLength(5);
});

test('a host whose claim is in the damaged part plays on, and is not charged for the lost time', () => {
  const { lan, host, guest, play } = twoAtPlay({ setup: { clock: { baseMs: 60_000, incrementMs: 0 } } });
  for (const move of ['h8', 'h9', 'i8', 'i9']) {
    lan.run(25_000);
    play(move);
  }
  guest.process.kill();
  lan.run(70_000);
  host.type('/claim');
  void host.session.close();
  lan.run(2000);
  const { text } = wholeJournal(JSON.parse(host.journal));
  host.journal = JSON.stringify(repairJournal(readerOf()(text.replace('"turn":1', '')).journal, null));
  expect([host.resume().moves, host.session.times().clocks.white]).toEqual(['h8', 60_000]);
  guest.resume();
  lan.run(2000);
  play('j8 j9');
  expect([guest.moves, guest.me.seat, host.view.game.result]).toEqual(['h8 h9 i8 i9 j8 j9', 1, null]);
});
