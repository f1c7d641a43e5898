import { Box } from 'ink';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { Replay } from '../../arcade/arena/recording.ts';
import { Feed } from '../../room/feed.ts';
import { TICK_MS } from '../../room/live/live.ts';
import { TICKS_PER_SECOND } from '../../room/live/referee.ts';
import { loadRun, type SavedRun } from '../../session/arcade/run-file.ts';
import { useActive } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { useKeyMap, useStore } from '../shell/hooks.ts';
import { arcadeText, formatTicks } from '../text/arcade.ts';
import { Line } from '../widgets/text.tsx';
import { explained } from './explained.ts';
import { LiveField, useFieldLayout } from './live-field.tsx';

const SPEEDS = [0.5, 1, 2, 4, 8];
const JUMP_TICKS = 5 * TICKS_PER_SECOND;

/** A place in a recording, which can be watched. */
function reel({ recording }: SavedRun) {
  const replay = new Replay(recording);
  let position = 0;
  const frames = new Feed(() => ({ beat: 0, world: replay.at(Math.floor(position)) }));
  const move = (ticks: number): void => {
    position = Math.max(0, Math.min(replay.length, position + ticks));
    frames.emit();
  };
  return { frames, move, length: replay.length };
}

function Position({ frames, length, note }: ReturnType<typeof reel> & { readonly note: string }): ReactElement {
  const { tick } = useStore(frames).world;
  const words = `${formatTicks(tick)} / ${formatTicks(length)}  ${tick === length ? arcadeText().replay.ended : note}`;
  return useMemo(() => <Line>{words}</Line>, [words]);
}

export function ReplayScreen({ run }: { readonly run: SavedRun }): ReactElement {
  const text = arcadeText().replay;
  const active = useActive();
  const film = useMemo(() => reel(run), [run]);
  const layout = useFieldLayout(run.recording.start);
  const [speed, setSpeed] = useState(1);
  const [paused, setPaused] = useState(false);
  useEffect(() => {
    if (paused || !active) return undefined;
    const timer = setInterval(() => film.move(speed), TICK_MS);
    return () => clearInterval(timer);
  }, [film, speed, paused, active]);

  const shift = (by: number) => () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  useKeyMap({
    ' ': () => setPaused(!paused),
    left: () => film.move(paused ? -1 : -JUMP_TICKS),
    right: () => film.move(paused ? 1 : JUMP_TICKS),
    up: shift(1),
    down: shift(-1),
    home: () => film.move(-film.length),
    end: () => film.move(film.length),
  });
  return (
    <Frame
      title={text.title}
      subtitle={run.names.filter(Boolean).join(', ')}
      hints={[
        ['space', paused ? text.play : text.pause],
        ['←→', paused ? text.step : text.jump],
        ['↑↓', text.speed],
        ['home end', text.ends],
      ]}
      width={layout.width}
      needs={layout.needs}
    >
      <LiveField frames={film.frames} layout={layout} you={null} names={run.names} />
      <Box flexGrow={1} />
      <Position {...film} note={paused ? text.paused : `×${speed}`} />
    </Frame>
  );
}

export const replayScreen = (path: string): Promise<ReactElement> =>
  explained(() => <ReplayScreen run={loadRun(path)} />);
