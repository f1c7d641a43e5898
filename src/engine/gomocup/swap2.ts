import { type Action, nextStep, type Play, refuseAction, startPlay, withAction } from '../../board/play.ts';
import type { Point } from '../../board/point.ts';
import type { EngineRule } from '../../board/rules.ts';

/** The swap2 opening that has reached these stones, or null unless it is a turn that SWAP2BOARD can ask about. */
export function swap2Play(rule: EngineRule, size: number, stones: readonly Point[]): Play | null {
  if (![0, 3, 5].includes(stones.length)) return null;
  const actions = stones.map((point): Action => ({ type: 'move', point }));
  if (stones.length === 5) actions.splice(3, 0, { type: 'branch' });
  return actions.reduce<Play | null>(
    (play, action) => (play && !refuseAction(play, action) ? withAction(play, action) : null),
    startPlay(rule, size, 'swap2'),
  );
}

/** Takes steps until the other player must act. `act` is told how many more of them may need thought. */
export async function playSwap2Turn(start: Play, act: (play: Play, steps: number) => Promise<Action>): Promise<Play> {
  const seatToAct = (play: Play): boolean => (nextStep(play).by === 'black') !== play.swapped;
  let play = start;
  do {
    const [step, following] = play.steps;
    const steps = step?.kind === 'choose' ? 3 : following?.kind === 'place' ? 2 : 1;
    play = withAction(play, await act(play, steps));
  } while (seatToAct(play) === seatToAct(start));
  return play;
}
