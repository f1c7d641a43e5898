import { nextStep, startPlay, withAction } from '../../board/play.ts';
import type { GameRecord } from '../../records/record.ts';
import { pointName } from '../text/records.ts';
import { replayText } from '../text/replay.ts';

/** What was chosen and offered under the opening rule while `stones` were on the board. */
export function openingRemarks({ rule, size, opening, openingActions }: GameRecord, stones: number): string[] {
  const text = replayText().opening;
  const remarks: string[] = [];
  let play = startPlay(rule, size, opening);
  for (const action of openingActions) {
    const step = nextStep(play);
    if (play.position.moves.length === stones) {
      if (action.type === 'choose') remarks.push(action.color === step.by ? text.stayed : text.swapped);
      if (action.type === 'count') remarks.push(text.counted(action.count));
      if (action.type === 'branch' && step.kind === 'choose' && step.branch) remarks.push(text[step.branch]);
      if (step.kind === 'pick') remarks.push(text.offered(play.offers.map(pointName).join(' ')));
    }
    play = withAction(play, action);
  }
  return remarks;
}
