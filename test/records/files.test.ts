import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { deleteGame, openLibrary } from '../../src/records/library.ts';
import { MAX_FILE_BYTES } from '../../src/records/limits.ts';
import { loadGame, loadGameForEngine, loadOpenings } from '../../src/records/load.ts';
import { type GameFacts, recordFromPlay } from '../../src/records/record.ts';
import { RecordFile } from '../../src/records/save.ts';
import { tally } from '../../src/records/tally.ts';
import { points } from '../support/points.ts';
import { randomPlay } from '../support/random-games.ts';
import { BLACK_WINS, mainLine, read, scratchFolder } from '../support/records.ts';

const game = (moves: number, facts: Partial<GameFacts> = {}) =>
  recordFromPlay(randomPlay(1, 'freestyle', 15, 'free', moves), {
    black: { name: 'Otter' },
    white: { name: 'Heron' },
    user: 'black',
    clock: null,
    result: null,
    startedAt: 1e12,
    lan: false,
    ...facts,
  });

function fileWith(content: string | Buffer) {
  const path = join(scratchFolder(), 'game.sgf');
  writeFileSync(path, content);
  return path;
}

describe('saving', () => {
  it('gives games that start in the same second a file each, and leaves nothing else', () => {
    const folder = join(scratchFolder(), 'games');
    const [first, second] = [new RecordFile(folder), new RecordFile(folder)];
    expect([first.save(game(1)), second.save(game(2)), first.save(game(3))]).toEqual([null, null, null]);
    expect(read(readFileSync(first.path, 'utf8'))).toEqual(game(3));
    expect(read(readFileSync(second.path, 'utf8'))).toEqual(game(2));
    expect(readdirSync(folder)).toHaveLength(2);
    expect(new RecordFile(folder, first.path).path).toBe(first.path);
  });

  it.each(['(;B[hh', '(;LGV[2])'])('never writes over the damaged or newer save %s', (content) => {
    const path = fileWith(content);
    const file = new RecordFile(join(path, '..'), path);
    expect(file.save(game(2))).toBeNull();
    expect(file.path).not.toBe(path);
    expect(readFileSync(path, 'utf8')).toBe(content);
  });

  it('reports a folder that cannot be made', () => {
    expect(new RecordFile(join(fileWith(''), 'games')).save(game(1))?.problem.code).toBe('save-failed');
  });

  it.skipIf(process.platform === 'win32')('keeps the last good save when only part of the next fits', () => {
    const path = fileWith('(;B[hh])');
    const module = new URL('../../src/records/save.ts', import.meta.url).href;
    const record = { ...game(1), black: { name: 'x'.repeat(9000) } };
    const script = `const { RecordFile } = await import(${JSON.stringify(module)});
      console.log(new RecordFile('.', process.argv[1]).save(JSON.parse(process.argv[2])).problem.code)`;
    const limited = ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, '--import', 'tsx', '--input-type=module'];
    const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
    const printed = execFileSync('sh', [...limited, '-e', script, path, JSON.stringify(record)], { env });
    expect(String(printed).trim()).toBe('disk-full');
    expect(readFileSync(path, 'utf8')).toBe('(;B[hh])');
    expect(readdirSync(join(path, '..'))).toEqual(['game.sgf']);
  });
});

describe('loading a GAME argument', () => {
  it('takes a move list, and tells a mistyped file name from one', async () => {
    expect(mainLine((await loadGame('H8,i9')).record)).toBe('h8 i9');
    for (const name of ['h8.sgf', 'my game.psq', 'games/final'])
      await expect(loadGame(name)).rejects.toThrow('no-file');
    await expect(loadGame('h8 x')).rejects.toThrow('not-a-move');
    await expect(loadGame(scratchFolder())).rejects.toThrow('is-folder');
  });

  it('says which of several games it took', async () => {
    const path = fileWith('(;B[aa])(;B[bb])');
    expect((await loadGame(path)).notes).toEqual([{ code: 'first-game', count: 2 }]);
    expect(mainLine((await loadGame(path, { game: 2 })).record)).toBe('b14');
    await expect(loadGame(path, { game: 3 })).rejects.toThrow('no-such-game');
  });

  const commented = (hex: string) =>
    fileWith(Buffer.from(`(;CA[UTF-8]\nC[${Buffer.from(hex, 'hex').toString('latin1')}];B[hh])`, 'latin1'));

  it('reads the stones of a file that is not UTF-8 with a note, and its words when told the encoding', async () => {
    const path = commented('ccecd4aa');
    const { record, notes } = await loadGame(path);
    expect([mainLine(record), notes]).toEqual(['h8', [{ code: 'undecoded' }]]);
    expect(await loadGame(path, { encoding: 'gbk' })).toMatchObject({
      record: { root: { comment: '天元' } },
      notes: [],
    });
  });

  it('blames the encoding where a byte passes for punctuation, or the text is UTF-16', async () => {
    // In GBK the second byte of 乚 is ].
    const [gbk, utf16] = [commented('815d'), fileWith(Buffer.from('\ufeff(;B[hh])', 'utf16le'))];
    await expect(loadGame(gbk)).rejects.toMatchObject({ problem: { code: 'undecoded' }, place: { line: 2 } });
    await expect(loadGame(utf16)).rejects.toThrow('not-text');
    expect((await loadGame(gbk, { encoding: 'gbk' })).record.root.comment).toBe('乚');
    expect(mainLine((await loadGame(utf16, { encoding: 'utf-16' })).record)).toBe('h8');
  });

  it('refuses a file past the limit', async () => {
    await expect(loadGame(fileWith(Buffer.alloc(MAX_FILE_BYTES + 1)))).rejects.toThrow('over-limit');
  });

  it('keeps the engine away from a LAN game until it has ended', async () => {
    const file = new RecordFile(scratchFolder());
    file.save(game(4, { lan: true }));
    await expect(loadGameForEngine(file.path)).rejects.toThrow('lan-in-progress');
    file.save(game(4, { lan: true, result: { winner: 'black', reason: 'resign' } }));
    expect((await loadGameForEngine(file.path)).record.result?.reason).toBe('resign');
  });

  it('reads openings for a match, and refuses a finished game as one', async () => {
    const terms = { rule: 'freestyle', size: 15 } as const;
    expect(await loadOpenings(fileWith('0,0, 1,-1\n0,1'), terms)).toEqual([points('h8 i9'), points('h7')]);
    await expect(loadOpenings(fileWith(BLACK_WINS), terms)).rejects.toThrow('opening-decided');
  });
});

describe('the library', () => {
  it('is empty before the first game', async () => {
    expect(await openLibrary(join(scratchFolder(), 'games'))).toEqual({ games: [], damaged: [] });
  });

  it('lists the newest first, and names and skips what is damaged', async () => {
    const folder = join(scratchFolder(), 'games');
    new RecordFile(folder).save(game(3));
    new RecordFile(folder).save(game(5, { startedAt: 2e12 }));
    writeFileSync(join(folder, 'other.SGF'), '\ufeff(;DT[2020年04月25日]PB[浙江五子棋教室];B[hh])');
    writeFileSync(join(folder, 'illegal.sgf'), '(;B[hh];W[hh])');
    writeFileSync(join(folder, 'empty.sgf'), '');
    writeFileSync(join(folder, 'game.sgf.saving'), '(;');
    mkdirSync(join(folder, 'old.sgf'));
    const { games, damaged } = await openLibrary(folder);
    expect(games.map((each) => [each.moveCount, each.black.name])).toEqual([
      [5, 'Otter'],
      [1, '浙江五子棋教室'],
      [3, 'Otter'],
    ]);
    expect(damaged.map((error) => basename(error.place.file)).sort()).toEqual(['empty.sgf', 'illegal.sgf']);
  });

  it('sees every change to the folder, whatever state its index is in', async () => {
    const folder = join(scratchFolder(), 'games');
    const moveCounts = async () => (await openLibrary(folder)).games.map((each) => each.moveCount);
    const [older, newer] = [new RecordFile(folder), new RecordFile(folder)];
    older.save(game(3));
    expect(await moveCounts()).toEqual([3]);
    older.save(game(4));
    newer.save(game(7, { startedAt: 2e12 }));
    expect(await moveCounts()).toEqual([7, 4]);
    const fromIndex = await openLibrary(folder);
    rmSync(`${folder}.index`);
    expect(await openLibrary(folder)).toEqual(fromIndex);
    const index = readFileSync(`${folder}.index`, 'utf8');
    expect(index).toContain('2000000000000,7');
    writeFileSync(`${folder}.index`, index.replace('2000000000000,7', '2000000000000,8'));
    expect(await moveCounts()).toEqual([7, 4]);
    deleteGame(newer.path);
    expect(await moveCounts()).toEqual([4]);
    writeFileSync(older.path, '(;B[');
    expect(await openLibrary(folder)).toMatchObject({ games: [], damaged: [{ problem: { code: 'cut-short' } }] });
  });

  it("tallies the user's finished games by opponent and level", () => {
    const won = { winner: 'black', reason: 'resign' } as const;
    const scores = tally([
      game(0, { result: won }),
      game(0, { result: won, user: 'white', black: { name: 'Heron' }, white: { name: 'Otter' } }),
      game(0, { result: { winner: null, reason: 'agreement' } }),
      game(0, { result: won, white: { name: 'Level 3', level: 3 } }),
      game(0, { result: won, white: { name: '3 级', level: 3 } }),
      game(0, { result: won, white: { name: 'Level 3' } }),
      game(0, { result: won, user: null }),
      game(0, { result: { winner: null, reason: 'abandoned' } }),
      game(0),
    ]);
    expect(scores).toEqual([
      { opponent: { name: 'Level 3', level: 3 }, wins: 2, losses: 0, draws: 0 },
      { opponent: { name: 'Heron' }, wins: 1, losses: 1, draws: 1 },
      { opponent: { name: 'Level 3' }, wins: 1, losses: 0, draws: 0 },
    ]);
  });
});
