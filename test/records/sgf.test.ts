import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatPoint } from '../../src/board/point.ts';
import { colorAt, sideToMove } from '../../src/board/position.ts';
import { MAX_FILE_BYTES, MAX_GAMES, MAX_LINE_NODES, MAX_NESTING } from '../../src/records/limits.ts';
import { finalPosition, playOf, setupPlies } from '../../src/records/lines.ts';
import { readGames } from '../../src/records/read.ts';
import { writeSgf } from '../../src/records/sgf/write.ts';
import { point } from '../support/points.ts';
import { mainLine, read, refusalOf } from '../support/records.ts';

const FIVE = ';B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh];W[ad];B[lh]';

describe('our own saves', () => {
  const saved = readFileSync(new URL('fixtures/format-1.sgf', import.meta.url), 'utf8');

  it('opens format version 1', () => {
    const record = read(saved);
    expect(record).toMatchObject({
      rule: 'renju',
      size: 15,
      opening: 'soosyrv',
      clock: { baseMs: 300_000, incrementMs: 3000 },
      black: { name: '水獭 [1]' },
      white: { name: 'Level 4', level: 4 },
      user: 'black',
      lan: true,
      date: '2027-01-02',
      startedAt: Date.UTC(2027, 0, 2, 12),
      result: { winner: 'black', reason: 'absent' },
    });
    expect(mainLine(record)).toBe('h8 i9 j10 g9 i7 pass j6');
    expect(playOf(record)).toMatchObject({ opening: 'soosyrv', swapped: true, steps: [] });
    expect(writeSgf(record)).toBe(saved);
  });

  it('names a later version before judging anything else', () => {
    const later = saved.replace('LGV[1]SZ[15]', 'LGV[2]SZ[40]');
    expect(refusalOf(later)).toMatchObject({ code: 'newer-version', version: '2' });
  });

  it('refuses a save cut at any point', () => {
    for (let length = 2; length < saved.trimEnd().length; length++) {
      expect(refusalOf(saved.slice(0, length)).code).toBe('cut-short');
    }
  });

  it('refuses swaps and offers that do not fit the moves', () => {
    expect(refusalOf(saved.replace('i7 i7', 'i7 g8')).code).toBe('bad-opening');
    expect(refusalOf(saved.replace('g9 2', 'g9 3')).code).toBe('bad-opening');
  });
});

describe("other programs' SGF", () => {
  it.each([
    ['rows that run down', '(;GM[4]SZ[15];B[hh];W[ig])'],
    ['a wrong game number and no size', '(;GM[1];B[hh];W[ig])'],
    ['no semicolons between moves', '(;GM[4]C[note]B[hh]W[ig]SZ[15])'],
    ['a property that starts with a digit, and text around', 'Sent by a server\n(;5A[aa];B[hh];W[ig])\nBye :)'],
    ['empty nodes and variations', '(;RU[]KM[];;B[hh](;)(;W[ig];))'],
    ['either letter case', '(;sz[15];b[HH];w[IG])'],
    ['names spelled out', '(;SiZe[15];Black[hh];White[ig])'],
    ['a byte-order mark and blank lines', '\ufeff\r\n(\r\n;\r\n\r\nSZ [15]\r\n;B [hh]\r\n;W[ig]\r\n)\r\n'],
  ])('reads %s', (_, text) => expect(mainLine(read(text))).toBe('h8 i9'));

  it.each([
    ['B+1.0', { winner: 'black', reason: null }],
    ['W+Resign', { winner: 'white', reason: 'resign' }],
    ['B+T', { winner: 'black', reason: 'time' }],
    ['B+Draw', { winner: null, reason: null }],
    ['0', { winner: null, reason: null }],
    ['*', null],
    ['Void', null],
  ])('reads the result %s', (text, result) => expect(read(`(;RE[${text}];B[hh])`).result).toEqual(result));

  it.each([
    ['0', 'freestyle'],
    ['1', 'standard'],
    ['4', 'renju'],
    ['Soosyrv-8', 'renju'],
    ['basicruleSTANDARDvcnNOVC', 'standard'],
    ['Gomoku', 'freestyle'],
  ])('reads the rule %s', (text, rule) => expect(read(`(;RU[${text}])`)).toMatchObject({ rule, ruleKnown: true }));

  it('says when it does not know the rule', () => {
    expect(readGames('(;RU[Japanese])').notes).toEqual([{ code: 'rule-unknown', text: 'Japanese' }]);
  });

  it('trusts a five over the stated result, and says so', () => {
    const { games, notes } = readGames(`(;RE[W+R]${FIVE})`);
    expect(games[0].result).toEqual({ winner: 'black', reason: 'five' });
    expect(notes).toEqual([{ code: 'result-conflict', game: 1, onBoard: 'black' }]);
  });

  it('takes the result from the main line alone', () => {
    expect(read(`(;(;B[oo])(${FIVE}))`).result).toBeNull();
    expect(read(`(;(${FIVE})(;B[oo]))`).result?.winner).toBe('black');
  });

  it('reads tt as a pass, but as a corner on 20x20', () => {
    expect(mainLine(read('(;SZ[19];B[aa];W[tt])'))).toBe('a19 pass');
    expect(mainLine(read('(;SZ[20];B[aa];W[tt])'))).toBe('a20 t1');
  });

  it('keeps several games, variations, comments, labels and unknown properties', () => {
    const { games } = readGames('(;EV[Cup];B[hh]LB[ig:斜](;W[ig]C[a\\]\\\\b\\\nc\r\nd])(;W[hg]TR[aa][bb]))(;B[aa])');
    expect(games.map(mainLine)).toEqual(['h8 i9', 'a15']);
    const [first] = games[0].root.children;
    expect(games[0].root.extra).toEqual([['EV', ['Cup']]]);
    expect(first.labels).toEqual([{ point: point('i9'), text: '斜' }]);
    expect(first.children).toMatchObject([{ comment: 'a]\\bc\nd' }, { extra: [['TR', ['aa', 'bb']]] }]);
  });

  it('turns setup stones into alternating moves for the engine', () => {
    const record = read('(;AB[aa:ac]AW[oo];AE[ab]PL[B];B[hh])');
    const position = finalPosition(record);
    expect(position.moves.map(formatPoint).join(' ')).toBe('a13 o1 a15 pass h8');
    expect(colorAt(position, point('a14'))).toBeNull();
    expect(setupPlies(record)).toBe(4);
    expect(sideToMove(finalPosition(read('(;AB[aa]AW[bb][cc]PL[W])')))).toBe('white');
  });
});

describe('SGF that is wrong', () => {
  it.each([
    [
      '(;B[hh]\n(;W[ig])\n(;W[hg];B[hh]))',
      { fault: 'point-taken', number: 3, point: 'h8', inVariation: true, line: 3, column: 9 },
    ],
    ['(;B[hh];B[ig])', { fault: 'out-of-turn', number: 2, color: 'black' }],
    ['(;SZ[9];B[jj])', { fault: 'off-board', size: 9 }],
    [`(${FIVE};W[ae])`, { fault: 'game-over', number: 10 }],
    ['(;B[hh]);W[ig])', { code: 'unexpected', column: 10 }],
    ['(;B[h8])', { code: 'bad-value', property: 'B', text: 'h8' }],
    ['(;B[hh][ii])', { code: 'bad-value' }],
    ['(;SZ[15:19])', { code: 'bad-size' }],
    ['(;SZ[25])', { code: 'bad-size' }],
  ])('is refused with its place: %s', (text, refusal) => expect(refusalOf(text)).toMatchObject(refusal));

  it('does not let --size contradict the file', () => {
    expect(refusalOf('(;SZ[15])', { size: 19 })).toMatchObject({ code: 'size-conflict', stated: 15, asked: 19 });
  });

  it.each([
    ['nesting', () => '(;'.repeat(MAX_NESTING + 2)],
    ['line', () => `(;${';C[x]'.repeat(MAX_LINE_NODES + 1)})`],
    ['games', () => '(;)'.repeat(MAX_GAMES + 1)],
    ['nodes', () => `(;${'()'.repeat(1_000_001)})`],
    ['setup', () => `(;AB${'[aa:oo]'.repeat(5000)})`],
    ['bytes', () => ' '.repeat(MAX_FILE_BYTES + 1)],
  ])('is refused past the limit on %s', (limit, text) => {
    expect(refusalOf(text())).toMatchObject({ code: 'over-limit', limit });
  });

  it('reads and writes the deepest nesting allowed', () => {
    const record = read(`(;${'(;C[a])(;C[b]'.repeat(MAX_NESTING)}${')'.repeat(MAX_NESTING + 1)}`);
    expect(writeSgf(record).match(/C\[b\]/g)).toHaveLength(MAX_NESTING);
  });
});
