import { type ReactElement, useState } from 'react';
import { OPENINGS, openingSuits } from '../../board/opening-steps.ts';
import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from '../../board/point.ts';
import { emptyPosition } from '../../board/position.ts';
import { RULES } from '../../board/rules.ts';
import { DEFAULT_LEVEL, MAX_LEVEL } from '../../engine/api.ts';
import { formatTimeControl, type GameSetup, parseTimeControl } from '../../game/setup.ts';
import type { Settings } from '../../settings/file.ts';
import { useSettings, useShell } from '../shell/context.ts';
import { useKeyMap } from '../shell/hooks.ts';
import { gameText } from '../text/game.ts';
import { menuText } from '../text/menu.ts';
import { rulesText } from '../text/rules-help.ts';
import { draftOf, textOf } from '../widgets/editing.ts';
import { choiceField, type Field, Form, textField } from '../widgets/form.tsx';
import { Showcase, SIDE_COLUMNS } from './showcase.tsx';

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index);

const VALUES = {
  level: range(1, MAX_LEVEL),
  color: ['black', 'white', 'random'],
  rule: RULES,
  size: range(MIN_SIZE, MAX_SIZE),
  opening: OPENINGS,
  clock: ['', '1+2', '3+2', '5+3', '10+5', '15+10', '30+20'] as readonly string[],
  private: [false, true],
  house: range(0, MAX_LEVEL),
} as const;

type Name = keyof typeof VALUES;
type Choices = { readonly [Key in Name]: (typeof VALUES)[Key][number] };

const OFFERED: { readonly [Key in Name]: readonly Choices[Key][] } = VALUES;

const DEFAULTS: Choices = {
  level: DEFAULT_LEVEL,
  color: 'black',
  rule: 'freestyle',
  size: DEFAULT_SIZE,
  opening: 'free',
  clock: '',
  private: false,
  house: 0,
};

/** The last choices, as far as they are still on offer. */
function remembered(last: Settings['last']): Choices {
  const offered = (key: Name): boolean => (VALUES[key] as readonly unknown[]).includes(last[key]);
  const kept = (Object.keys(VALUES) as Name[]).filter(offered).map((key) => [key, last[key]]);
  return { ...DEFAULTS, ...Object.fromEntries(kept) };
}

function choicesIn({ rule, size, opening, clock }: Partial<GameSetup> = {}): Partial<Choices> {
  const given = { rule, size, opening, clock: clock && formatTimeControl(clock) };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value));
}

function setupOf({ rule, size, opening, clock }: Choices): GameSetup {
  return { rule, size, opening: openingSuits(opening, rule) ? opening : 'free', clock: parseTimeControl(clock) };
}

export interface Chosen extends Pick<Choices, 'level' | 'color' | 'private' | 'house'> {
  readonly setup: GameSetup;
  readonly room: string;
}

interface SetupProps {
  readonly title: string;
  /** Which fields there are besides the game's own. */
  readonly kind: 'computer' | 'host' | 'plain';
  /** Comes up in place of the last choices. */
  readonly preset?: Partial<GameSetup> | undefined;
  readonly onStart: (chosen: Chosen) => void;
}

export function SetupScreen({ title, kind, preset, onStart }: SetupProps): ReactElement {
  const shell = useShell();
  const { last, nickname } = useSettings();
  const given = choicesIn(preset);
  // A house player is never seated by habit.
  const [choices, setChoices] = useState<Choices>(() => ({ ...remembered(last), ...given, house: 0 }));
  const [room, setRoom] = useState(draftOf(typeof last.room === 'string' ? last.room : ''));
  const [text, names, rules] = [menuText(), gameText(), rulesText()];
  const setup = setupOf(choices);
  useKeyMap({
    enter: () => {
      const chosen = { ...choices, room: textOf(room).trim() };
      shell.updateSettings({ last: chosen });
      onStart({ ...chosen, setup });
    },
  });

  const field = <Key extends Name>(
    key: Key,
    show: (value: Choices[Key]) => string,
    about = text.fields[key][1],
    values: readonly Choices[Key][] = OFFERED[key],
  ): Field => {
    const value = values.includes(choices[key]) ? choices[key] : DEFAULTS[key];
    return choiceField([text.fields[key][0], about], values, value, show, (next) =>
      setChoices({ ...choices, [key]: next }),
    );
  };
  const openings = OPENINGS.filter((opening) => openingSuits(opening, setup.rule));
  const game = [
    field('rule', (rule) => names.rules[rule], rules.rules[setup.rule]),
    field('size', (size) => `${size}x${size}`),
    field('opening', (opening) => names.openings[opening], rules.openings[setup.opening], openings),
    field('clock', (clock) => clock || text.noClock, undefined, [...new Set([...VALUES.clock, given.clock ?? ''])]),
  ];
  const fields = {
    plain: game,
    computer: [
      field('level', String),
      field('color', (color) => (color === 'random' ? text.random : names.colors[color])),
      ...game,
    ],
    host: [
      ...game,
      textField(text.fields.room, room, nickname, setRoom),
      field('private', (on) => (on ? text.on : text.off)),
      field('house', (level) => (level ? names.computer(level) : text.yourself)),
    ],
  }[kind];

  return (
    <Showcase
      title={title}
      position={emptyPosition(setup.rule, setup.size)}
      hints={[
        ['enter', text.start],
        ['↑↓', text.choose],
        ['←→', text.change],
      ]}
    >
      <Form fields={fields} columns={SIDE_COLUMNS} />
    </Showcase>
  );
}
