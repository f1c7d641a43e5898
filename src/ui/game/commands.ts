import { parsePoint } from '../../board/point.ts';
import type { GameView, SessionEvent, SessionView } from '../../session/api.ts';
import { TYPED_COMMANDS, type Typed, type TypedCommand, type TypedName } from '../line/commands.ts';
import type { LogLine } from '../room/log.tsx';
import type { CommandHelp } from '../room/prompt.ts';
import { describeEvent } from '../text/events.ts';
import { typedText } from '../text/typed.ts';

const ONLY_IN_PLAY = new Set<TypedName>(['draw', 'resign', 'hint', 'retry', 'pass', 'claim']);
const NEVER_IN_PLAY = new Set<TypedName>(['ready', 'unready', 'rematch', 'sit', 'stand']);

export const isLive = ({ game }: Pick<SessionView, 'game'>): boolean =>
  game !== null && game.you !== null && !game.result;

/** Commands that only answer something, or belong to one rule or step. */
function occasions({ room, game, setup, log }: SessionView): Partial<Record<TypedName, boolean>> {
  const knocked = (room?.knocks.length ?? 0) > 0;
  const asked = knocked || Boolean(game?.offer?.yoursToAnswer);
  const step = game?.yourTurn ? game.step : null;
  const branch = step?.kind === 'choose' && step.branch;
  return {
    accept: asked,
    decline: asked,
    admit: knocked,
    deny: knocked,
    claim: Boolean(game?.away),
    retry: log.some((event) => event.event === 'error' && event.code === 'engine-failed'),
    pass: setup?.rule === 'renju' && game?.play.steps.length === 0,
    rematch: Boolean(game?.you),
    undo: Boolean(game?.you),
    black: step?.kind === 'choose',
    white: step?.kind === 'choose',
    two: branch === 'add-two',
    ten: branch === 'offer-ten',
    count: step?.kind === 'count',
  };
}

/** The typed commands that are of use here. */
export function commandsFor(view: SessionView): CommandHelp[] {
  const { room, game } = view;
  const due = occasions(view);
  const scopes: Record<TypedCommand['scope'], boolean> = {
    any: true,
    offline: !room,
    room: room !== null,
    host: room?.hosting ?? false,
    opening: (game?.play.steps.length ?? 0) > 0,
    line: false,
  };
  const untimely = isLive({ game }) ? NEVER_IN_PLAY : ONLY_IN_PLAY;
  return (Object.entries(TYPED_COMMANDS) as [TypedName, TypedCommand][])
    .filter(
      ([name, { scope }]) => scopes[name === 'who' ? 'room' : scope] && !untimely.has(name) && due[name] !== false,
    )
    .map(([name, { argument }]) => ({ name, argument, help: typedText().help[name] }));
}

/** Offered fifth moves are drawn with numbers, by which one can be kept. */
export function pickedByNumber(line: string, game: GameView | null): Typed | null {
  const point = game?.yourTurn && game.step.kind === 'pick' && game.play.offers[Number(line.normalize('NFKC')) - 1];
  return typeof point === 'number' ? { type: 'act', action: { type: 'move', point } } : null;
}

/** True of `gg`, `back in 5`, `666` and `你好`, but not of `h`, `hh8` or `h8 i9`. */
export function readsAsWords(line: string): boolean {
  const plain = line.normalize('NFKC').trim();
  return /\d/.test(plain) ? /[a-z]{2}.* | .*[a-z]{2}|[^ -~]|^\d+$/i.test(plain) : !/^[a-z]$/i.test(plain);
}

/** The board and the status show these already. */
const SHOWN_ELSEWHERE = new Set<SessionEvent['event']>([
  'move',
  'sync',
  'step',
  'start',
  'end',
  'proposed',
  'offer',
  'hosting',
  'searching',
  'knock',
  'knocking',
  'claimable',
  'closed',
]);

/** An error that is no answer to a key, and must not vanish with the next one. */
export const isLasting = (event: SessionEvent): boolean => event.event === 'error' && 'cause' in event;

export function logLines({ log }: Pick<SessionView, 'log'>): LogLine[] {
  return log.flatMap((event): LogLine[] => {
    if (event.event === 'chat') return [{ from: event.from, text: event.text }];
    if (event.event === 'hint' && parsePoint(event.hint)) return [];
    if (SHOWN_ELSEWHERE.has(event.event) || (event.event === 'error' && !isLasting(event))) return [];
    return [{ text: describeEvent(event), tone: event.event === 'error' ? 'bad' : undefined }];
  });
}
