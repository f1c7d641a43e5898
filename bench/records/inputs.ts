import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatPoint, pointAt } from '../../src/board/point.ts';
import { RULES } from '../../src/board/rules.ts';
import { type GameRecord, recordFromPlay } from '../../src/records/record.ts';
import { writePoint } from '../../src/records/sgf/values.ts';
import { writeSgf } from '../../src/records/sgf/write.ts';
import { randomPlay, seededNumbers } from '../../test/support/random-games.ts';

const PEOPLE = ['Heron', '小明', 'Wren'];

/** Games of 20 to 70 moves under every rule, one in five with a swap2 opening. */
export function sampleGames(count: number): GameRecord[] {
  const plays = Array.from({ length: Math.min(count, 300) }, (_, index) =>
    randomPlay(index, RULES[index % 4], 15, index % 5 ? 'free' : 'swap2', 20 + (index % 51)),
  );
  return Array.from({ length: count }, (_, index) => {
    const level = (index % 8) + 1;
    return recordFromPlay(plays[index % plays.length], {
      black: { name: 'Otter' },
      white: index % 3 ? { name: `Computer ${level}`, level } : { name: PEOPLE[(index / 3) % 3] },
      user: 'black',
      clock: null,
      lan: index % 3 === 0,
      startedAt: Date.UTC(2026, 0) + index * 600_000,
      result: { winner: index % 7 < 4 ? 'black' : 'white', reason: 'resign' },
    });
  });
}

export function fillLibrary(folder: string, count: number): void {
  mkdirSync(folder, { recursive: true });
  sampleGames(count).forEach((record, index) => {
    writeFileSync(join(folder, `${String(index).padStart(6, '0')}.sgf`), writeSgf(record));
  });
}

/** A tree of about `bytes`, eight moves deep with labels, as opening books are. */
export function openingBook(bytes: number): string {
  const random = seededNumbers(bytes);
  const parts = ['(;GM[4]SZ[15]'];
  let length = 0;
  const branch = (depth: number, taken: number[]) => {
    for (let count = 0; count < (depth === 0 ? 200 : 4) && depth < 8 && length < bytes; count++) {
      const point = pointAt(random(15), random(15));
      if (taken.includes(point)) continue;
      const letters = writePoint(point, 15);
      const node = `(;${'BW'[depth % 2]}[${letters}]${random(3) ? '' : `LB[${letters}:${formatPoint(point)}]`}`;
      length += node.length + 1;
      parts.push(node);
      branch(depth + 1, [...taken, point]);
      parts.push(')');
    }
  };
  branch(0, []);
  return `${parts.join('')})`;
}
