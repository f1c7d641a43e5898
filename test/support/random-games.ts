import type { Opening } from '../../src/board/opening-steps.ts';
import { type Action, nextStep, type Play, refuseAction, startPlay, withAction } from '../../src/board/play.ts';
import { pointAt } from '../../src/board/point.ts';
import type { Rule } from '../../src/board/rules.ts';

/** Whole numbers below a bound, the same for each seed. */
export function seededNumbers(seed: number) {
  let state = seed >>> 0;
  return (below: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Random legal actions, until there are `length` of them or the game is over. */
export function randomPlay(seed: number, rule: Rule, size: number, opening: Opening, length: number): Play {
  const random = seededNumbers(seed);
  let play = startPlay(rule, size, opening);
  for (let tries = 0; play.actions.length < length && !play.position.outcome && tries < 20_000; tries++) {
    const { kind } = nextStep(play);
    let action: Action = { type: 'move', point: pointAt(random(size), random(size)) };
    if (kind === 'count') action = { type: 'count', count: 1 + random(8) };
    if (kind === 'choose')
      action = random(3) ? { type: 'choose', color: random(2) ? 'black' : 'white' } : { type: 'branch' };
    if (!refuseAction(play, action)) play = withAction(play, action);
  }
  return play;
}
