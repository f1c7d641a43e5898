import type { GameName } from '../../arcade/names.ts';
import type { ArcadeView } from '../../session/arcade/api.ts';
import { commandsHelp } from '../room/console.tsx';
import type { HelpSection } from '../shell/help.tsx';
import { arcadeText } from '../text/arcade.ts';
import { arcadeCommandText } from '../text/arcade-commands.ts';
import { arcadeHelp } from '../text/arcade-help.ts';
import { roomText } from '../text/room-screen.ts';
import { shellText } from '../text/shell.ts';
import type { Hint } from '../widgets/hints.tsx';
import { commandsFor } from './commands.ts';

export function playHints(game: GameName): Hint[] {
  const { keys } = arcadeText();
  if (game === 'maze') return [['←↑↓→ wasd', keys.run]];
  return [
    ['wasd', keys.move],
    ['x', keys.stop],
    ['ijkl', keys.aim],
    ['space', keys.fire],
  ];
}

export function helpFor(view: ArcadeView): HelpSection[] {
  const { game, room } = view;
  const text = arcadeHelp();
  const moving: Hint[] = [['←↑↓→ w a s d', game === 'maze' ? text.keys.run : text.keys.move]];
  const shooting: Hint[] = [
    ['q e z c', text.keys.diagonal],
    ['x', text.keys.stop],
    ['i j k l', text.keys.aim],
    ['u o m .', text.keys.aimDiagonal],
    ['space', game === 'tanks' ? text.keys.ahead : text.keys.nearest],
    [text.keys.click, text.keys.pointer],
  ];
  const talking: Hint[] = room ? [['tab', roomText().chatKey]] : [['p', text.keys.pause]];
  return [
    { title: arcadeCommandText().games[game], entries: text.rules[game] },
    { title: shellText().keys, entries: [...moving, ...(game === 'maze' ? [] : shooting), ...talking] },
    ...(game === 'arena' ? [{ title: text.legendTitle, entries: text.legend }] : []),
    commandsHelp(commandsFor(view)),
  ];
}
