import type { RoomView } from '../../room/view.ts';
import type { GameView, SessionCommand } from '../../session/api.ts';
import { knockShortcuts } from '../room/members.tsx';
import { NO, type Shortcut, YES } from '../room/shortcut.ts';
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
    const about = game.offer.kind;
    shortcuts.push(
      { ...YES, about, label: text.accept, run: () => actions.send({ type: 'accept' }) },
      { ...NO, about, label: text.decline, run: () => actions.send({ type: 'decline' }) },
    );
  } else shortcuts.push(...knockShortcuts(room, actions.send));
  if (game.away?.mayClaim && !game.result) add('z', text.claim, { type: 'claim' });

  const { recordPath } = game;
  if (game.result) {
    const asked = room?.members.some(({ ready, isYou }) => ready && !isYou);
    const words = asked ? [YES.key, ...YES.words] : [];
    if (game.you)
      shortcuts.push({ key: 'r', words, label: text.rematch, run: () => actions.send({ type: 'rematch' }) });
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
