import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sabaki from '@sabaki/sgf';
import { MAX_FILE_BYTES } from '../../src/records/limits.ts';
import { writeMoveList } from '../../src/records/move-list.ts';
import { readGames } from '../../src/records/read.ts';
import { type GameFacts, recordFromPlay } from '../../src/records/record.ts';
import { RecordFile } from '../../src/records/save.ts';
import { writeSgf } from '../../src/records/sgf/write.ts';
import { alignColumns } from '../../src/ui/report/columns.ts';
import { randomPlay } from '../../test/support/random-games.ts';
import { GOMOKU, gomokuInTerminal } from '../../test/support/terminal.ts';
import { fillLibrary, openingBook, sampleGames } from './inputs.ts';

const LIBRARY_GAMES = 10_000;
const home = mkdtempSync(join(tmpdir(), 'gomoku-bench-'));
const rows = [['Measure', 'Median ms', 'Slowest ms']];

/** `work` may return its own time, where it has more to do than what is measured. */
async function measure(name: string, runs: number, work: () => unknown, prepare = () => {}) {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    prepare();
    const start = performance.now();
    const own = await work();
    times.push(typeof own === 'number' ? own : performance.now() - start);
  }
  times.sort((a, b) => a - b);
  rows.push([name, ...[times[runs >> 1], times[runs - 1]].map((time) => time.toFixed(time < 10 ? 3 : 0))]);
}

function gomoku(args: string[], expectedStatus = 0, nodeOptions: string[] = []) {
  const { status, stderr } = spawnSync(process.execPath, [...nodeOptions, GOMOKU, ...args], {
    env: { GOMOKU_HOME: home },
    maxBuffer: 2 ** 28,
  });
  if (status !== expectedStatus) throw new Error(`gomoku ${args[0]}: ${stderr}`);
  return { stderr };
}

async function timeToScreen(args: string[], wanted: string) {
  const start = performance.now();
  const terminal = gomokuInTerminal(args, { home });
  await terminal.waitFor(wanted);
  const time = performance.now() - start;
  await terminal.close();
  return time;
}

function fileOf(name: string, text: string) {
  writeFileSync(join(home, name), text);
  return join(home, name);
}

async function library() {
  fillLibrary(join(home, 'games'), LIBRARY_GAMES);
  const forget = () => rmSync(join(home, 'games.index'), { force: true });
  await measure('node -e 0', 5, () => spawnSync(process.execPath, ['-e', '0']));
  await measure('games, screen, first time: newest games shown', 5, () => timeToScreen(['games'], 'Otter'), forget);
  await measure('games, screen, first time: all 10,000', 3, () => timeToScreen(['games'], '10,000 games'), forget);
  await measure('games --json, first time', 3, () => gomoku(['games', '--json']), forget);
  await measure('games, screen', 5, () => timeToScreen(['games'], '10,000 games'));
  await measure('games, table', 5, () => gomoku(['games']));
  await measure('games --json', 5, () => gomoku(['games', '--json']));
}

async function saving() {
  const play = randomPlay(1, 'renju', 15, 'swap2', 61);
  const facts: GameFacts = {
    black: { name: 'Otter' },
    white: { name: 'Heron' },
    user: 'black',
    clock: null,
    result: null,
    startedAt: 0,
    lan: true,
  };
  const file = new RecordFile(join(home, 'saves'));
  await measure('a 60-move game to SGF text', 2000, () => writeSgf(recordFromPlay(play, facts)));
  await measure('the same, saved atomically', 500, () => file.save(recordFromPlay(play, facts)));
}

async function reading() {
  const collection = sampleGames(2000);
  const texts = {
    '600 KB book': openingBook(600_000),
    '4.8 MB book': openingBook(4_800_000),
    '2,000 games': collection.map(writeSgf).join(''),
  };
  for (const [name, text] of Object.entries(texts)) {
    await measure(`read and judge, ${name}`, 3, () => readGames(text));
    await measure(`@sabaki/sgf parse, ${name}`, 3, () => sabaki.parse(text));
  }
  const [one, book] = [fileOf('one.sgf', writeSgf(collection[40])), fileOf('book.sgf', texts['600 KB book'])];
  const list = fileOf('list.txt', collection.map(writeMoveList).join(''));
  const huge = fileOf('huge.sgf', '(;'.repeat(MAX_FILE_BYTES));
  await measure('convert one game --to svg', 5, () => gomoku(['convert', one, '--to', 'svg']));
  await measure('convert 600 KB book --to sgf', 3, () => gomoku(['convert', book, '--to', 'sgf']));
  await measure('convert 2,000 move lists --to sgf', 3, () => gomoku(['convert', list, '--to', 'sgf']));
  await measure('refuse a 16 MB file', 3, () => gomoku(['convert', huge, '--to', 'sgf'], 1));
  await measure('replay one game, screen', 3, () => timeToScreen(['replay', one], 'move 0/'));
  await measure('replay 600 KB book, screen', 3, () => timeToScreen(['replay', book], 'move 0/'));
}

/** Each file is converted by a process of its own, which reports its peak memory as it exits. */
function growth() {
  const report = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const games = sampleGames(300);
  const repeated = (text: string, bytes: number) => text.repeat(Math.floor(bytes / Buffer.byteLength(text)));
  const kinds = {
    'opening book': openingBook,
    'SGF games': (bytes: number) => repeated(games.map(writeSgf).join(''), bytes),
    'move lists': (bytes: number) => repeated(games.map(writeMoveList).join(''), bytes),
  };
  const megabytes = [0.4, 0.8, 1.6, 3.2];
  const table = [['convert --to moves: ms / peak MB', ...megabytes.map((size) => `${size} MB`)]];
  for (const [name, textOf] of Object.entries(kinds)) {
    const cells = megabytes.map((size) => {
      const file = fileOf('growth.txt', textOf(size * 1e6));
      const start = performance.now();
      const { stderr } = gomoku(['convert', file, '--to', 'moves'], 0, ['--import', report]);
      const kilobytes = Number(String(stderr).trim().split('\n').at(-1));
      return `${(performance.now() - start).toFixed(0)} / ${(kilobytes / 1024).toFixed(0)}`;
    });
    table.push([name, ...cells]);
  }
  console.log(`${alignColumns(table, [1, 2, 3, 4]).join('\n')}\n`);
}

/** Scattered random moves, which leave the engine more to search than a real game does. */
async function review() {
  const scattered = sampleGames(60).find((record) => writeMoveList(record).split(' ').length >= 60);
  const moves = writeMoveList(scattered).split(' ').slice(0, 60).join(' ');
  await measure('review 60 moves', 1, () => gomoku(['review', moves, '--json']));
}

const parts = { library, saving, reading, growth, review };
const chosen = process.argv.slice(2);
try {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts']);
  for (const [name, part] of Object.entries(parts)) if (chosen.length === 0 || chosen.includes(name)) await part();
  if (rows.length > 1) console.log(alignColumns(rows, [1, 2]).join('\n'));
} finally {
  rmSync(home, { recursive: true, force: true });
}
