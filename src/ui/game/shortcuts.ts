import type { RoomView } from '../../room/view.ts';
import type { GameView, SessionCommand } from '../../session/api.ts';
import { knockShortcuts } from '../room/members.tsx';
import type { Shortcut } from '../room/prompt.ts';
import { screenText } from '../text/game-screen.ts';
import { roomText } from '../text/room-screen.ts';
import { choicesAt } from './choices.tsx';

export interface GameActions {
  send(command: SessionCommand): void;
  review(path: string): void;
  showMembers(): void;
}

/** While a game goes on only the letters after `t` are used, since the others name columns. */
export function gameShortcuts(game: GameView, room: RoomView | null, actions: GameActions): Shortcut[] {
  const text = screenText();
  const shortcuts: Shortcut[] = [];
  const add = (key: string, label: string | undefined, command: SessionCommand): number =>
    shortcuts.push({ key, label, run: () => actions.send(command) });

  if (game.offer?.yoursToAnswer) {
    add('y', text.accept, { type: 'accept' });
    add('x', text.decline, { type: 'decline' });
  } else shortcuts.push(...knockShortcuts(room, actions.send));
  if (game.away?.mayClaim && !game.result) add('z', text.claim, { type: 'claim' });

  const { recordPath } = game;
  if (game.result) {
    if (game.you) add('r', text.rematch, { type: 'rematch' });
    if (recordPath) shortcuts.push({ key: 'v', label: text.review, run: () => actions.review(recordPath) });
    if (!room) add('u', undefined, { type: 'undo' });
  } else if (game.you) {
    add('u', text.undo, { type: 'undo' });
    if (!room) add('v', text.hint, { type: 'hint' });
    if (game.yourTurn && game.step.kind === 'count') {
      for (const [index, action] of choicesAt(game.step).entries())
        add(`${index + 1}`, undefined, { type: 'act', action });
    }
  }
  const busy = game.you !== null && !game.result;
  if (room) shortcuts.push({ key: 'w', label: roomText().people, unlisted: busy, run: actions.showMembers });
  return shortcuts;
}
