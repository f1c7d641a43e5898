import type { ReactElement } from 'react';
import type { GameName } from '../arcade/names.ts';
import type { KnownRoom } from '../room/view.ts';
import type { ArcadeSession, Plan } from '../session/arcade/api.ts';
import type { ArcadeHostOptions } from '../session/arcade/lan.ts';
import { hostGame, joinGame, playAlone } from '../session/arcade/open.ts';
import { loadMap, runToContinue, runToReplay } from '../session/arcade/run-file.ts';
import { joiner, roomsScreen } from '../ui/game/open.tsx';
import { arcadeCommandText } from '../ui/text/arcade-commands.ts';
import { describeArcadeFailure } from '../ui/text/arcade-problems.ts';
import { Failure } from './failure.ts';
import { failOnClosure, nicknameFrom, type SessionFlags, started, usesFullScreen } from './session.ts';

type ArcadeFlags = SessionFlags &
  Pick<ArcadeHostOptions, 'room' | 'private' | 'port'> &
  Pick<Plan, 'seed' | 'score' | 'seconds'> & {
    readonly solo?: boolean;
    readonly map?: string;
    /** True when given with no value. */
    readonly join?: string | true;
    readonly continue?: string | true;
    readonly replay?: string | true;
  };

const GAME_OF_FLAG = {
  score: 'tanks',
  seconds: 'tanks',
  solo: 'arena',
  map: 'arena',
  continue: 'arena',
  replay: 'arena',
} as const;

const given = (value: string | true): string | undefined => (value === true ? undefined : value);

const explained = <Result>(start: () => Promise<Result> | Result): Promise<Result> =>
  started(start, describeArcadeFailure);

async function show(
  flags: SessionFlags,
  screen: (open: typeof import('../ui/arcade/open.tsx')) => ReactElement,
): Promise<void> {
  const [open, { runApp }] = await Promise.all([import('../ui/arcade/open.tsx'), import('../ui/shell/run.ts')]);
  await runApp(screen(open), flags);
}

/** The session starts only when its screen has loaded, so that no countdown runs unseen. */
async function play(flags: SessionFlags, start: (name: string) => ArcadeSession, watching = false): Promise<void> {
  const name = await nicknameFrom(flags);
  if (usesFullScreen(flags)) {
    await explained(() => show(flags, (open) => open.arcadeSessionScreen(start(name), joiner({ ...flags, name }))));
    return;
  }
  const { playArcadeInLines } = await import('../ui/arcade/line.ts');
  failOnClosure(await playArcadeInLines(await explained(() => start(name)), flags.json ?? false, watching));
}

/** Also for `gomoku join` and `gomoku watch`, when the room that they find plays one of these games. */
export function joinArcadeRoom(
  game: GameName,
  target: string | KnownRoom,
  flags: SessionFlags & { watch?: boolean },
): Promise<void> {
  return play(flags, (name) => joinGame(game, { ...flags, name, target }), flags.watch);
}

export async function arcade(game: GameName | undefined, flags: ArcadeFlags): Promise<void> {
  const text = arcadeCommandText();
  for (const [flag, needed] of Object.entries(GAME_OF_FLAG)) {
    if (flag in flags && game !== needed) throw new Failure('usage', text.wrongGame(`--${flag}`, needed));
  }
  if (!game) {
    const choseMore = ['join', 'seed', 'room', 'private', 'port'].some((flag) => flag in flags);
    if (choseMore || !usesFullScreen(flags)) throw new Failure('usage', text.needsGame);
    const name = await nicknameFrom(flags);
    return show(flags, (open) => open.arcadeMenuScreen(joiner({ ...flags, name }), roomsScreen));
  }
  const { join, replay, map, continue: saved } = flags;
  if (join !== undefined) return joinArcadeRoom(game, given(join)?.trim() ?? '', flags);
  if (replay !== undefined) {
    const run = await explained(() => runToReplay(given(replay)));
    if (usesFullScreen(flags)) return show(flags, (open) => open.arcadeReplayScreen(run));
    return (await import('../ui/arcade/line.ts')).printReplay(run, flags.json ?? false);
  }
  const plan: Plan = await explained(async () => ({
    ...flags,
    game,
    map: map === undefined ? undefined : await loadMap(map),
    saved: saved === undefined ? undefined : runToContinue(given(saved)),
  }));
  return play(flags, (name) => (flags.solo ? playAlone(plan, name) : hostGame(plan, { ...flags, name })));
}
