import type { GameSetup } from '../../game/setup.ts';
import type { SessionView } from '../../session/api.ts';
import { commandsHelp } from '../room/console.tsx';
import type { HelpSection } from '../shell/help.tsx';
import { gameText } from '../text/game.ts';
import { screenText } from '../text/game-screen.ts';
import { roomText } from '../text/room-screen.ts';
import { rulesText } from '../text/rules-help.ts';
import { shellText } from '../text/shell.ts';
import type { Hint } from '../widgets/hints.tsx';
import { commandsFor } from './commands.ts';

/** A paragraph each on the rule, and on the opening and the clock where there are any. */
export function explainSetup({ rule, opening, clock }: GameSetup): string[] {
  const rules = rulesText();
  const paragraphs = [rules.rules[rule]];
  if (opening !== 'free') paragraphs.push(rules.openings[opening]);
  if (clock) paragraphs.push(rules.clock(Number((clock.baseMs / 60_000).toFixed(2)), clock.incrementMs / 1000));
  return paragraphs;
}

/** The rule in play, the keys and the commands. */
export function sessionHelp(view: SessionView): HelpSection[] {
  const [rules, names, room] = [rulesText(), gameText(), roomText()];
  const roomKeys: Hint[] = [
    ['tab', room.chatKey],
    ['w', room.peopleKey],
  ];
  const keys: Hint[] = [...screenText().boardKeys, ...(view.room ? roomKeys : []), ['/', room.commandsKey]];
  const sections = [{ title: shellText().keys, entries: keys }, commandsHelp(commandsFor(view))];
  if (!view.setup) return sections;
  return [
    { title: rules.title(names.rules[view.setup.rule]), entries: [rules.basics, ...explainSetup(view.setup)] },
    ...sections,
  ];
}
