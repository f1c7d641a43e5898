import sabaki from '@sabaki/sgf';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OPENINGS, openingSuits } from '../../src/board/opening-steps.ts';
import { columnOf, formatPoint, MAX_SIZE, MIN_SIZE, rowFromTop } from '../../src/board/point.ts';
import { RULES } from '../../src/board/rules.ts';
import { finalPosition, lineFrom, playOf } from '../../src/records/lines.ts';
import { writeMoveList } from '../../src/records/move-list.ts';
import { RecordError } from '../../src/records/problem.ts';
import { writePsq } from '../../src/records/psq.ts';
import { readGames } from '../../src/records/read.ts';
import { recordFromPlay, treeOfMoves } from '../../src/records/record.ts';
import { writeSgf } from '../../src/records/sgf/write.ts';
import { describeRecordError } from '../../src/ui/text/record-problems.ts';
import { randomPlay } from '../support/random-games.ts';
import { read } from '../support/records.ts';

const check = (property: fc.IProperty<never>, numRuns = 150) => fc.assert(property, { seed: 20270102, numRuns });

const PUNCTUATION = [...'[]\\();:,"\n\t\0\u001b -1', 'B[aa]', '\nlan-gomoku;', 'Piskvorky 15x15', '8,8', '\u2028'];
// A carriage return is a line end, and every kind of line end is read as a line feed.
const texts = fc
  .string({ unit: fc.oneof(fc.constantFrom(...PUNCTUATION), fc.string({ unit: 'binary', maxLength: 1 })) })
  .filter((text) => text.trim() !== '' && !text.includes('\r'));

const plays = fc
  .tuple(
    fc.nat(),
    fc.constantFrom(...RULES),
    fc.integer({ min: MIN_SIZE, max: MAX_SIZE }),
    fc.constantFrom(...OPENINGS),
    fc.nat(70),
  )
  .filter(([, rule, , opening]) => openingSuits(opening, rule))
  .map((choices) => randomPlay(...choices));

const players = fc.oneof(
  fc.record({ name: texts }),
  fc.record({ name: texts, level: fc.integer({ min: 1, max: 8 }) }),
  fc.record({ name: texts, command: texts }),
);
const facts = fc.record({
  black: players,
  white: players,
  user: fc.constantFrom('black', 'white', null),
  lan: fc.boolean(),
  startedAt: fc.integer({ min: 0, max: 4e12 }),
  clock: fc.option(fc.record({ baseMs: fc.integer({ min: 1, max: 1e7 }), incrementMs: fc.nat(180_000) })),
  result: fc.oneof(
    fc.constant(null),
    fc.record({ winner: fc.constantFrom('black', 'white'), reason: fc.constantFrom('resign', 'time', 'absent') }),
    fc.record({ winner: fc.constant(null), reason: fc.constantFrom('agreement', 'abandoned') }),
  ),
});
const games = fc.tuple(plays, facts).map(([play, known]) => {
  const { outcome } = play.position;
  const result = outcome ? { winner: outcome.winner, reason: outcome.reason } : known.result;
  return { play, record: recordFromPlay(play, { ...known, result }) };
});

const asOffsets = ({ moves, size }) =>
  moves.map((point) => `${columnOf(point) - (size >> 1)},${rowFromTop(point, size) - (size >> 1)}`).join(', ');

describe('reading back what was written changes nothing', () => {
  it('in SGF, with the swaps and offers', () => {
    check(
      fc.property(games, ({ play, record }) => {
        const back = read(writeSgf(record));
        expect(back).toEqual(record);
        expect(playOf(back)).toEqual(play);
      }),
    );
  });

  it('in SGF, with variations and comments, which another reader sees alike', () => {
    check(
      fc.property(games, fc.array(fc.tuple(fc.nat(), texts), { maxLength: 6 }), ({ play, record }, remarks) => {
        const line = lineFrom(record.root);
        for (const [index, comment] of remarks) {
          const at = index % line.length;
          line[at].comment = comment;
          const again = lineFrom(treeOfMoves(play.position.moves.slice(0, at + 3)))[at + 1];
          if (again) line[at].children.push(again);
        }
        const text = writeSgf(record);
        expect(read(text)).toEqual(record);
        const shape = (node) => [node.comment ?? node.data?.C?.[0], node.children.map(shape)];
        expect(shape(sabaki.parse(text)[0])).toEqual(shape(record.root));
      }),
      60,
    );
  });

  it('in psq', () => check(fc.property(games, ({ record }) => void expect(read(writePsq(record))).toEqual(record))));

  it('in move lists and offsets, however they are typed', () => {
    const separators = fc.constantFrom('', ' ', ',', ', ', ';', '\t', ' - ', '，');
    check(
      fc.property(
        games,
        separators,
        fc.constantFrom(0, 1, 2),
        ({ play: { position }, record }, separator, perNumber) => {
          fc.pre(position.moves.length > 0);
          const numbered = (index: number) =>
            perNumber && index % perNumber === 0 ? ` ${index / perNumber + 1}. ` : '';
          const typed = position.moves.map((point, index) => numbered(index) + formatPoint(point)).join(separator);
          for (const text of [writeMoveList(record), typed, typed.toUpperCase(), asOffsets(position)]) {
            expect(finalPosition(read(text, { rule: record.rule, size: record.size }))).toEqual(position);
          }
        },
      ),
    );
  });
});

describe.each([
  ['SGF', ({ record }) => writeSgf(record).replace(/\)\n$/, '(;AB[aa:bb]PL[W]LB[cc:x])(;C[y]))')],
  ['psq', ({ record }) => writePsq(record)],
  ["another program's psq", ({ record }) => writePsq(record).split('lan-gomoku;')[0]],
  ['move list', ({ record }) => `[Black "x"]\n1. ${writeMoveList(record)}`],
  ['opening file', ({ play }) => asOffsets(play.position)],
])('a damaged %s', (_, write) => {
  it('gives a printable message, or games that can be written and read again', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', 'a', '7', 'W', ...PUNCTUATION)), {
      maxLength: 3,
    });
    check(
      fc.property(games, edits, (game, changes) => {
        const text = changes.reduce((sofar, [index, cut, added]) => {
          const at = index % (sofar.length + 1);
          return sofar.slice(0, at) + added + sofar.slice(at + cut);
        }, write(game));
        let found = [];
        try {
          found = readGames(text).games;
        } catch (error) {
          expect(error).toBeInstanceOf(RecordError);
          expect(describeRecordError(error)).toMatch(/^\P{Cc}+$/u);
        }
        for (const record of found) expect(finalPosition(read(writeSgf(record)))).toEqual(finalPosition(record));
      }),
      200,
    );
  });
});
