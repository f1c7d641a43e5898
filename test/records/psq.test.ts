import { describe, expect, it } from 'vitest';
import { writePsq } from '../../src/records/psq.ts';
import { readGames } from '../../src/records/read.ts';
import { mainLine, read, refusalOf } from '../support/records.ts';

const psq = (...lines: string[]) => ['Piskvorky 15x15, 11:11, 0', ...lines, ''].join('\r\n');
const THREE = ['8,8,0', '9,7,0', '10,6,0'];
const FIVE = ['8,8,0', '1,1,0', '9,8,0', '1,2,90', '10,8,90', '1,3,90', '11,8,90', '1,4,90', '12,8,90'];

describe('reading psq', () => {
  it('counts from 1, with rows running down, and needs no times', () => {
    expect(mainLine(read(psq('8,8', '9,7,120', '-1')))).toBe('h8 i9');
    expect(mainLine(read('Piskvorky 20x20, 0:0, 0\n20,20,0\n'))).toBe('t1');
  });

  it.each([
    ['1', 'first', 'second'],
    ['2', 'second', 'first'],
  ])("gives Black to the name that the judge's %s says won", (verdict, black, white) => {
    expect(read(psq(...FIVE, 'first', 'second', '-1', `${verdict},Renju`))).toMatchObject({
      rule: 'renju',
      black: { name: black },
      white: { name: white },
      result: { winner: 'black', reason: 'five' },
    });
  });

  it('gives a win without a five to whoever moved last', () => {
    expect(read(psq(...THREE, '7,7,50', 'first', 'second', '-1', '1,Renju'))).toMatchObject({
      white: { name: 'first' },
      result: { winner: 'white', reason: null },
    });
    expect(read(psq(...THREE, 'a', 'b', '15')).result).toEqual({ winner: 'black', reason: 'time' });
  });

  it('does not take the status for the winner', () => {
    for (const status of ['0', '-1']) expect(read(psq(...THREE, 'a', 'b', status)).result).toBeNull();
  });

  it('says when the colours rest on the length of the opening', () => {
    const { games, notes } = readGames(psq(...THREE, '7,7,900', 'first', 'second', '-1', '0,Renju'));
    expect(games[0]).toMatchObject({ white: { name: 'first' }, result: { winner: null } });
    expect(notes).toEqual([{ code: 'colors-assumed', openingStones: 3 }]);
  });

  it.each([
    [psq('8,8,0', '9,x,0', '10,6,0', '-1'), { code: 'not-a-move', line: 3 }],
    [psq('8,8,0', '9,'), { code: 'not-a-move', line: 3 }],
    [psq('8,8,0', '', '8,8,0'), { fault: 'point-taken', number: 2, line: 4 }],
    [psq('0,8,0'), { fault: 'off-board', point: '0,8', line: 2 }],
    ['Piskvorky 20x15, 0:0, 0\n', { code: 'bad-size', line: 1 }],
  ])('names the line that is wrong', (text, refusal) => expect(refusalOf(text)).toMatchObject(refusal));
});

describe('writing psq', () => {
  const resigned = read('(;RU[Renju]PB[1,2]PW[Heron]RE[W+R];B[hh];W[ig]LGM[250];B[jf])');

  it("follows the Gomocup judge's layout", () => {
    expect(writePsq(resigned).split('\r\n').slice(0, 8)).toEqual([
      'Piskvorky 15x15, 0:0, 0',
      '8,8,0',
      '9,7,250',
      '10,6,0',
      '"1,2"',
      'Heron',
      '-1',
      '2,Renju',
    ]);
  });

  it('keeps a win by the side that did not move last', () => expect(read(writePsq(resigned))).toEqual(resigned));

  it.each(['(;AB[aa];W[hh])', '(;B[hh];W[])'])('refuses what it cannot hold: %s', (sgf) => {
    expect(() => writePsq(read(sgf))).toThrow('cannot-hold');
  });
});
