import type { SessionView } from '../../session/api.ts';
import { commandsHelp } from '../room/console.tsx';
import type { HelpSection } from '../shell/help.tsx';
import { gameText } from '../text/game.ts';
import { screenText } from '../text/game-screen.ts';
import { roomText } from '../text/room-screen.ts';
import { explainSetup, rulesText } from '../text/rules-help.ts';
import { shellText } from '../text/shell.ts';
import type { Hint } from '../widgets/hints.tsx';
import { commandsFor } from './commands.ts';

/** The rule in play, the keys and the commands. */
export function sessionHelp(view: SessionView): HelpSection[] {
  const [rules, names, room] = [rulesText(), gameText(), roomText()];
  const roomKeys: Hint[] = [
    ['tab', room.chatKey],
    ['w', room.peopleKey],
  ];
  const keys: Hint[] = [...screenText().boardKeys, ...(view.room ? roomKeys : []), ['/', room.commandsKey]];
  const entries = view.room ? [...keys, room.lettersWait] : keys;
  const sections = [{ title: shellText().keys, entries }, commandsHelp(commandsFor(view))];
  if (!view.setup) return sections;
  return [
    { title: rules.title(names.rules[view.setup.rule]), entries: [rules.basics, ...explainSetup(view.setup)] },
    ...sections,
  ];
}
