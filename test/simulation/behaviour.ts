import { COLORS } from '../../src/board/grid.ts';
import { type Action, refuseAction } from '../../src/board/play.ts';
import { allPoints, PASS } from '../../src/board/point.ts';
import type { GameView } from '../../src/session/api.ts';
import type { Person } from '../support/person.ts';

export type Random = () => number;

export const pick = <Item>(random: Random, items: readonly Item[]) => items[Math.floor(random() * items.length)];

export const randomConditions = (random: Random) => ({
  loss: pick(random, [0, 0.1, 0.3, 0.4, 0.5]),
  burstMs: pick(random, [0, 0, 20, 200]),
  delayMs: pick(random, [3, 10, 75]),
  jitterMs: 2,
  duplication: pick(random, [0, 0.1]),
  reordering: pick(random, [0, 0.2]),
});

/** Mostly extends the player's own row, so that games end within a few dozen moves. */
export function nextAction({ play, step }: GameView, random: Random): Action {
  if (step.kind === 'count') return { type: 'count', count: 1 + Math.floor(random() * 8) };
  if (step.kind === 'choose')
    return step.branch && random() < 0.4 ? { type: 'branch' } : { type: 'choose', color: pick(random, COLORS) };
  const points = allPoints(play.position.size);
  const ownLast = play.position.moves.at(-2) ?? PASS;
  const wanted = random() < 0.03 ? PASS : random() < 0.85 ? ownLast + 1 : pick(random, points);
  const start = Math.floor(random() * points.length);
  const allowed = (point: number) => refuseAction(play, { type: 'move', point }) === null;
  return { type: 'move', point: [wanted, ...points.slice(start), ...points, PASS].find(allowed) };
}

/** One thing that a player might do on looking at the screen. */
export function takeTurn(person: Person, random: Random) {
  const { session } = person;
  const { game } = person.view;
  if (!game?.you || game.result) return;
  const roll = random();
  if (game.away?.mayClaim && roll < 0.05) session.send({ type: 'claim' });
  else if (game.offer?.yoursToAnswer && roll < 0.7)
    session.send({ type: roll < (game.offer.kind === 'undo' ? 0.4 : 0.1) ? 'accept' : 'decline' });
  else if (game.away && roll < 0.9) return;
  else if (roll > 0.97) session.send({ type: pick(random, ['undo', 'draw']) });
  else if (roll > 0.968) session.send({ type: 'resign' });
  else if (game.yourTurn) session.send({ type: 'act', action: nextAction(game, random) });
}
