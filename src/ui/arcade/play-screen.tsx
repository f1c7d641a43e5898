import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { World } from '../../arcade/games.ts';
import type { ArcadeSession, ArcadeView, RoundView } from '../../session/arcade/api.ts';
import { bestScore } from '../../session/arcade/run-file.ts';
import { type ConsoleOptions, useConsole } from '../room/console.tsx';
import { Log, type LogLine } from '../room/log.tsx';
import { LinkFigure } from '../room/members.tsx';
import type { Shortcut } from '../room/shortcut.ts';
import { useActive, useShell } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { useAfter, useKeys } from '../shell/hooks.ts';
import { isCharacter } from '../terminal/input.ts';
import { arcadeText } from '../text/arcade.ts';
import { arcadeCommandText } from '../text/arcade-commands.ts';
import { describeOutcome } from '../text/arcade-events.ts';
import { roomText } from '../text/room-screen.ts';
import { helpFor, playHints } from './help.ts';
import { Chords, inputFor } from './keys.ts';
import { LiveField, useFieldLayout } from './live-field.tsx';
import { replayScreen } from './replay-screen.tsx';
import { Results } from './results.tsx';
import { STAGES } from './stages.ts';

/** How long the field stays in view after the end, before the table takes its place. */
const LAST_LOOK_MS = 1500;
/** Any other character is swallowed: a stray one must not open the prompt and take the controls away. */
const PASSED_ON = '/、?？';

interface PlayScreenProps {
  readonly session: ArcadeSession;
  readonly view: ArcadeView;
  readonly round: RoundView;
  /** Any world of the round. */
  readonly world: World;
  readonly lines: readonly LogLine[];
  readonly prompt: Omit<ConsoleOptions, 'columns' | 'shortcuts'>;
  /** Leaves the result. */
  readonly onContinue: () => void;
}

/** A lone player's game stops whenever they cannot see it or steer it. Inside the frame, it knows when that is. */
function Pausing({ session, wanted }: { readonly session: ArcadeSession; readonly wanted: boolean }): null {
  const paused = !useActive() || wanted;
  useEffect(() => session.setPaused(paused), [session, paused]);
  return null;
}

export function PlayScreen({ session, view, round, world, lines, prompt, onContinue }: PlayScreenProps): ReactElement {
  const shell = useShell();
  const { game, room } = view;
  const { you, names, outcome, path } = round;
  const text = arcadeText();
  const layout = useFieldLayout(world);
  const [chords] = useState(() => new Chords());
  const [paused, setPaused] = useState(false);
  const playing = you !== null && !outcome;
  const lookedOver = useAfter(LAST_LOOK_MS, outcome) && outcome !== null;
  const best = useMemo(() => (outcome && path ? bestScore() : null), [outcome, path]);

  const seated = room?.members.some(({ isYou, seat }) => isYou && seat !== null) ?? true;
  const mayDropIn =
    room && !seated && game !== 'maze' && room.members.filter(({ seat }) => seat !== null).length < room.seats;
  const knock = room?.knocks[0];
  const offered: (Shortcut | false | null | undefined | '')[] = [
    knock && { key: 'y', label: roomText().admit, run: () => session.send({ type: 'admit', name: knock.name }) },
    outcome && { key: 'enter', label: seated ? text.keys.again : text.keys.onward, run: onContinue },
    outcome && path && { key: 'r', label: text.keys.replay, run: () => shell.push(replayScreen(path)) },
    !outcome && mayDropIn && { key: 'enter', label: roomText().sit, run: () => session.send({ type: 'sit' }) },
    playing && !room && { key: 'p', label: text.keys.pause, run: () => setPaused(!paused) },
  ];
  const shortcuts = offered.filter((shortcut) => !!shortcut).map((shortcut) => ({ ...shortcut, instant: true }));
  const bottom = useConsole({ ...prompt, columns: layout.width, hints: playing ? playHints(game) : [], shortcuts });

  useKeys((key) => {
    if (bottom.busy || shortcuts.some((shortcut) => shortcut.key === key)) return false;
    const input = playing && inputFor(key);
    if (!input) return isCharacter(key) && !PASSED_ON.includes(key);
    setPaused(false);
    session.setPaused(false);
    session.send(STAGES[game].shooting ? chords.resolve(input, performance.now()) : input);
    return true;
  });

  const status = outcome
    ? describeOutcome(outcome, you)
    : room?.hostAway
      ? roomText().hostAway
      : paused
        ? text.paused
        : null;
  const watchers = room?.members.filter(({ seat }) => seat === null).map(({ name }) => name) ?? [];
  const subtitle = [room?.name, watchers.length > 0 && roomText().watching(watchers.join(', '))];
  return (
    <Frame
      {...bottom.frame}
      title={arcadeCommandText().games[game]}
      subtitle={subtitle.filter(Boolean).join(' · ')}
      aside={room && <LinkFigure room={room} />}
      width={layout.width}
      needs={layout.needs}
      help={() => helpFor(view)}
    >
      <Pausing session={session} wanted={paused || bottom.busy} />
      {bottom.completions?.({ columns: layout.width, rows: layout.room.rows }) ?? (
        <>
          {outcome && lookedOver && game !== 'maze' ? (
            <Results outcome={outcome} you={you} best={best} />
          ) : (
            <LiveField
              frames={session.frames}
              layout={layout}
              you={you}
              names={names}
              status={status}
              onAim={(direction) => session.send({ type: 'fire', direction })}
            />
          )}
          <Log lines={lines} columns={layout.width} rows={layout.spareRows + 2} />
        </>
      )}
      {/* An idle prompt gives its row to the log, which at 80x24 has no other while there is a status. */}
      {(bottom.busy || prompt.state.message !== null) && bottom.row}
    </Frame>
  );
}
