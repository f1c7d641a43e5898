import { formatPoint, MAX_SIZE, MIN_SIZE, pointAt } from '../src/board/point.ts';
import { emptyPosition, type Position, refuseMove, withMove } from '../src/board/position.ts';
import type { Rule } from '../src/board/rules.ts';
import { type Random, scramble, seededRandom } from '../src/engine/random.ts';
import { appendGame, type LabelledGame, reopenGames } from './games.ts';
import { type Labeller, selfLabeller, teacherLabeller } from './labellers.ts';

export interface PlayOptions {
  /** How many the file should hold in the end. */
  readonly games: number;
  readonly nodes: number;
  readonly seed: number;
  /** Games take these in turn. */
  readonly rules: readonly Rule[];
  /** The command of a Gomocup engine. Without it our own engine plays. */
  readonly teacher?: string;
  readonly weights?: string;
}

const USUAL_SIZE = 15;
const OTHER_SIZE_SHARE = 0.1;
const MOST_OPENING_STONES = 10;
/** An opening is drawn again when its score is further from even than a random limit of up to this. */
const MOST_OPENING_SCORE = 450;
/** A game is called a draw once it is this long and its last scores have stayed near even. */
const DRAW = { stones: 70, moves: 12, score: 60 };
const MOST_STONES = 180;
const GAMES_BETWEEN_REPORTS = 500;

/** Adds games to the file. A game depends only on the seed and its place, so a stopped run can be started again. */
export async function play(path: string, options: PlayOptions, log: (line: string) => void): Promise<void> {
  const { teacher, nodes, rules } = options;
  const labeller = teacher ? teacherLabeller(teacher, nodes) : selfLabeller(nodes, options.weights);
  try {
    for (let index = reopenGames(path); index < options.games; index++) {
      const random = seededRandom(scramble(options.seed) + index);
      labeller.newGame();
      appendGame(path, await playGame(await evenOpening(rules[index % rules.length]!, labeller, random), labeller));
      const done = index + 1;
      if (done % GAMES_BETWEEN_REPORTS === 0 || done === options.games) log(`${done}/${options.games} games`);
    }
  } finally {
    await labeller.close();
  }
}

async function evenOpening(rule: Rule, labeller: Labeller, random: Random): Promise<Position> {
  const limit = MOST_OPENING_SCORE * (0.3 + 0.7 * random());
  for (;;) {
    const position = randomOpening(rule, random);
    if (!position.outcome && Math.abs((await labeller.label(position)).score ?? 0) <= limit) return position;
  }
}

/** A loose cluster of stones anywhere on the board. */
function randomOpening(rule: Rule, random: Random): Position {
  const between = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
  const size = random() < OTHER_SIZE_SHARE ? between(MIN_SIZE, MAX_SIZE) : USUAL_SIZE;
  const stones = between(1, MOST_OPENING_STONES);
  const radius = between(2, 5);
  const [column, row] = [between(1, size - 2), between(1, size - 2)];
  const near = (middle: number): number => between(Math.max(0, middle - radius), Math.min(size - 1, middle + radius));
  let position = emptyPosition(rule, size);
  while (position.moves.length < stones && !position.outcome) {
    const point = pointAt(near(column), near(row));
    if (refuseMove(position, point) === null) position = withMove(position, point);
  }
  return position;
}

async function playGame(opening: Position, labeller: Labeller): Promise<LabelledGame> {
  const scores: (number | null)[] = [];
  let position = opening;
  while (!position.outcome && !isDrawn(position.moves.length, scores)) {
    const { move, score } = await labeller.label(position);
    scores.push(score);
    position = withMove(position, move);
  }
  const { rule, size, moves, outcome } = position;
  return { rule, size, moves: moves.map(formatPoint).join(' '), scores, winner: outcome?.winner ?? null };
}

function isDrawn(stones: number, scores: readonly (number | null)[]): boolean {
  const calm = scores.slice(-DRAW.moves).every((score) => score !== null && Math.abs(score) < DRAW.score);
  return stones >= MOST_STONES || (stones >= DRAW.stones && calm);
}
