import { useEffect, useState } from 'react';
import { formatPoint, type Point, parsePoint } from '../../board/point.ts';
import { isLiveLanGame } from '../../records/record.ts';
import { useActive, useShell } from '../shell/context.ts';
import { useKeyMap, useWheel } from '../shell/hooks.ts';
import { describeRecordError } from '../text/record-problems.ts';
import { describeRefusal } from '../text/refusals.ts';
import { replayText } from '../text/replay.ts';
import { goTo, goToMove, isOver, type Replay, toMainLine, tryMove } from './replay.ts';

export type Mode = 'viewing' | 'playing' | 'trying' | 'asking-move' | 'asking-level';

export interface ViewerControls {
  readonly mode: Mode;
  readonly setMode: (mode: Mode) => void;
  readonly withNumbers: boolean;
  readonly place: (point: Point) => void;
  /** Takes a move's number, or a point to try. */
  readonly goToTyped: (typed: string) => void;
}

const PAGE_MOVES = 10;
const PACE_MS = { fastest: 100, usual: 800, slowest: 3200 };

export const noEngineHelp = (): string => describeRecordError({ problem: { code: 'lan-in-progress' }, place: {} });

/** The keys that replay and review share. */
export function useViewerControls(replay: Replay, setReplay: (replay: Replay) => void): ViewerControls {
  const shell = useShell();
  const active = useActive();
  const [mode, setMode] = useState<Mode>('viewing');
  const [withNumbers, setWithNumbers] = useState(false);
  const [paceMs, setPaceMs] = useState(PACE_MS.usual);
  const atEnd = replay.at === replay.line.length - 1;
  if (mode === 'playing' && atEnd) setMode('viewing');

  useEffect(() => {
    if (mode !== 'playing' || !active) return undefined;
    const timer = setTimeout(() => setReplay(goTo(replay, replay.at + 1)), paceMs);
    return () => clearTimeout(timer);
  }, [mode, active, replay, setReplay, paceMs]);

  const step = (by: number) => (): void => {
    if (mode === 'playing') setMode('viewing');
    setReplay(goTo(replay, replay.at + by));
  };
  const autoplay = (): void => {
    if (atEnd) setReplay(goTo(replay, 0));
    setMode(mode === 'playing' ? 'viewing' : 'playing');
  };
  const pace = (factor: number) => () =>
    setPaceMs(Math.max(PACE_MS.fastest, Math.min(PACE_MS.slowest, paceMs * factor)));
  const playOn = (): void => {
    if (isLiveLanGame(replay.record)) shell.notify(noEngineHelp());
    else if (isOver(replay)) shell.notify(replayText().isOver);
    else setMode('asking-level');
  };
  useKeyMap({
    left: step(-1),
    right: step(1),
    backspace: step(-1),
    'page-up': step(-PAGE_MOVES),
    'page-down': step(PAGE_MOVES),
    home: step(-replay.line.length),
    end: step(replay.line.length),
    ' ': autoplay,
    '+': pace(0.5),
    '=': pace(0.5),
    '-': pace(2),
    g: () => setMode('asking-move'),
    n: () => setWithNumbers(!withNumbers),
    t: () => setMode(mode === 'trying' ? 'viewing' : 'trying'),
    m: () => {
      setMode('viewing');
      setReplay(toMainLine(replay));
    },
    p: playOn,
  });
  useWheel((by) => step(by)());

  const place = (point: Point): void => {
    const tried = isOver(replay) ? 'game-over' : tryMove(replay, point);
    if (typeof tried === 'string') shell.notify(describeRefusal(tried, formatPoint(point)));
    else setReplay(tried);
  };
  const goToTyped = (typed: string): void => {
    const plain = typed.normalize('NFKC');
    const point = parsePoint(plain);
    setMode('viewing');
    if (/^\d+$/.test(plain)) setReplay(goToMove(replay, Number(plain)));
    else if (point !== null) place(point);
    else if (plain !== '') shell.notify(replayText().notMoveOrPoint);
  };
  return { mode, setMode, withNumbers, place, goToTyped };
}
