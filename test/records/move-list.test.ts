import { describe, expect, it } from 'vitest';
import { readGames } from '../../src/records/read.ts';
import { BLACK_WINS, mainLine, read, refusalOf } from '../support/records.ts';

const lines = (text: string) => readGames(text).games.map(mainLine);

describe('move lists', () => {
  it.each([
    'h8i9j10g7',
    'H8I9J10G7',
    'H8,I9,J10,G7,',
    '"h8";"i9";"j10";"g7"',
    'h8-i9-j10-g7',
    'h8 → i9 → j10 → g7.',
    'Ｈ８，ｉ９、j10\u3000g7',
    '\ufeff\r\n\r\nh8\ti9\u00a0j10 g7\r\n\r\n',
    '1. h8 i9 2. j10 g7',
    '1.h8 2.i9 3.j10 4.g7',
    '1.h8i92.j10g7',
    '1) h8 i9\n\n2) j10 g7',
    '1 h8\r2 i9\r3 j10\r4 g7',
    '1. h8\n1... i9\n2. j10 g7 *',
    'h8\ni9\nj10\ng7\n',
    'h8 i9\nj10 g7\n',
    '```text\n`h8 i9 j10 g7`\n```',
    '# an opening\nh8 i9 j10 g7',
  ])('reads %j', (text) => expect(lines(text)).toEqual(['h8 i9 j10 g7']));

  it('reads one game a line', () => {
    expect(lines('h8 i9 j10\n\na1 b2 c3')).toEqual(['h8 i9 j10', 'a1 b2 c3']);
    expect(lines('h8 i9\nh8 h9')).toEqual(['h8 i9', 'h8 h9']);
    expect(lines('1. h8 i9\n2. j10\n1. a1 b2')).toEqual(['h8 i9 j10', 'a1 b2']);
  });

  it('reads tags and a result', () => {
    const { games } = readGames(
      '[Black "Otter"]\n[Rule "Caro"]\n\n1. h8 i9\n2. j10 0-1\n\n[White "Wren"]\n1. a1 1/2-1/2',
    );
    expect(games).toMatchObject([
      { black: { name: 'Otter' }, rule: 'caro', result: { winner: 'white' } },
      { white: { name: 'Wren' }, rule: 'freestyle', result: { winner: null } },
    ]);
  });

  it('finds the winner on the board', () => {
    expect(read(BLACK_WINS).result).toEqual({ winner: 'black', reason: 'five' });
  });

  it('takes a larger board for the whole file when one move needs it, and says so', () => {
    const { games, notes } = readGames('d3e5f6\nq3o5o7');
    expect(games.map((game) => game.size)).toEqual([20, 20]);
    expect(notes).toEqual([{ code: 'size-assumed', size: 20 }]);
    expect(refusalOf('h8 q3', { size: 15 })).toMatchObject({ fault: 'off-board', point: 'q3', column: 4 });
  });

  it('reads a game that goes on after six in a row as standard, unless told the rule', () => {
    const text = 'a8 a1 b8 a2 c8 a3 e8 b1 f8 b2 d8 b3';
    expect(readGames(text)).toMatchObject({
      games: [{ rule: 'standard', result: null }],
      notes: [{ code: 'standard-assumed', game: 1 }],
    });
    expect(refusalOf(text, { rule: 'freestyle' })).toMatchObject({ fault: 'after-overline', number: 12 });
  });

  it('lets a forbidden move end a renju game, and refuses to go on after one', () => {
    const doubleThree = 'g8 a1 i8 a3 h7 a5 h9 a7 h8';
    expect(read(doubleThree, { rule: 'renju' }).result).toEqual({ winner: 'white', reason: 'foul' });
    expect(refusalOf(`${doubleThree} a9`, { rule: 'renju' })).toMatchObject({
      fault: 'double-three',
      number: 9,
      point: 'h8',
    });
  });

  it.each([
    ['h8 i9 j10\nh8 i9 h8', { fault: 'point-taken', number: 3, line: 2, column: 7 }],
    ['h8 oops j10', { code: 'not-a-move', text: 'oops', column: 4 }],
    ['h8 z9', { fault: 'off-board', point: 'z9' }],
    ['h8 i0', { fault: 'off-board', point: 'i0' }],
    ['h8 i123', { fault: 'off-board', point: 'i123' }],
    ['1. h8 i9 3. j10 g7 4. a1', { code: 'move-number', found: 4 }],
    ['1. h8 i9 2. j10 g7 4. a1', { code: 'move-number', found: 4, expected: 3 }],
    [' \n', { code: 'no-game' }],
    ['\0\0RenLib', { code: 'not-text' }],
  ])('refuses %j', (text, refusal) => expect(refusalOf(text)).toMatchObject(refusal));
});

describe('Gomocup openings', () => {
  it('counts from the centre, with rows running down', () => {
    expect(lines('0,0, 1,-1, 2,-2\r\n\r\n-7,7,7,-7')).toEqual(['h8 i9 j10', 'a1 o15']);
    expect(mainLine(read('-10,-10, 9,9, 0,0', { size: 20 }))).toBe('a20 t1 k10');
  });

  it('says which board it took', () => {
    expect(readGames('8,-3, 6,-4').notes).toEqual([{ code: 'offsets-assumed', size: 20 }]);
  });

  it.each([
    ['0,0\n8,-3', { fault: 'off-board', point: '8,-3', line: 2 }],
    ['0,0, 1', { code: 'odd-offsets', line: 1 }],
    ['0,0, 1,x', { code: 'unexpected', text: 'x' }],
    ['0,0, 0,0', { fault: 'point-taken' }],
  ])('refuses %j', (text, refusal) => expect(refusalOf(text, { size: 15 })).toMatchObject(refusal));

  it('stops at the limit on games, before the rest is read', () => {
    expect(refusalOf(`${'0,0\n'.repeat(50_001)}x`)).toMatchObject({ code: 'over-limit', limit: 'games' });
  });
});
