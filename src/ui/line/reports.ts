import { COLORS } from '../../board/grid.ts';
import { refuseAction } from '../../board/play.ts';
import { columnName, formatPoint, type Point, pointAt } from '../../board/point.ts';
import { colorAt, forbiddenPoints, type Position, positionAfter } from '../../board/position.ts';
import type { MemberView } from '../../room/view.ts';
import type { GameView, Times } from '../../session/api.ts';
import { formatDuration } from '../text/duration.ts';
import { gameText } from '../text/game.ts';
import { guidanceText } from '../text/guidance.ts';
import { typedText, usageOf } from '../text/typed.ts';
import { TYPED_COMMANDS, type TypedCommand, type TypedName } from './commands.ts';

/** An answer to a question about the game: as an event for scripts, and in words. */
export type Report = readonly [event: object, words: string];

const USAGE_WIDTH = 20;

/** All that is not ASCII in a usage is Chinese, and string-width would cost line mode 25 ms to load. */
const padded = (usage: string): string => usage.padEnd(USAGE_WIDTH - usage.replace(/[ -~]/g, '').length);

export function helpReport(scopes: readonly TypedCommand['scope'][]): Report {
  const text = typedText();
  const commands = (Object.entries(TYPED_COMMANDS) as [TypedName, TypedCommand][])
    .filter(([, { scope }]) => scopes.includes(scope))
    .map(([name, { argument }]) => ({ usage: usageOf({ name, argument }), help: text.help[name] }));
  return commandsReport([{ usage: 'h8', help: text.move }, ...commands]);
}

export function commandsReport(commands: readonly { readonly usage: string; readonly help: string }[]): Report {
  return [{ event: 'help', commands }, commands.map(({ usage, help }) => padded(usage) + help).join('\n')];
}

export function errorReport(code: string, message: string): Report {
  return [{ event: 'error', code, message }, message];
}

/** An event as `--json` prints it: an error or a closure carries its words. */
export function forScripts(event: { readonly event: string }, message: string): object {
  return event.event === 'error' || event.event === 'closed' ? { ...event, cause: undefined, message } : event;
}

export function membersReport(members: readonly MemberView[]): Report {
  const { member: text } = typedText();
  const describe = ({ name, isHost, seat, wins, ready, present, link }: MemberView): string => {
    const figures = link && text.link(link.address.host, Math.round(link.roundTripMs), Math.round(link.loss * 100));
    const facts = [
      isHost && text.host,
      seat === null ? text.watching : text.wins(wins),
      ready && text.ready,
      !present && text.away,
      figures,
    ];
    return `${name}: ${facts.filter(Boolean).join(', ')}`;
  };
  return [{ event: 'members', members }, members.map(describe).join('\n')];
}

/** The board now, or after `move` moves. */
export function boardReport(game: GameView, { clocks }: Times, move?: number): Report {
  const { play, players, step, result } = game;
  const { rule, size, moves } = play.position;
  if (move !== undefined) {
    if (!Number.isInteger(move) || move < 0 || move > moves.length) {
      return errorReport('no-such-move', guidanceText().noMove(moves.length));
    }
    const earlier = positionAfter(rule, size, moves.slice(0, move));
    const words = [...drawBoard(earlier, () => '.'), guidanceText().afterMove(move, moves.length)];
    return [{ event: 'board', moves: earlier.moves.map(formatPoint), of: moves.length }, words.join('\n')];
  }

  const forbidden = forbiddenPoints(play.position);
  const markEmpty = (point: Point): string => {
    if (play.offers.includes(point)) return '?';
    if (forbidden.includes(point)) return '#';
    return refuseAction(play, { type: 'move', point }) === 'outside-zone' ? '-' : '.';
  };
  const turn = result ? null : step.by;
  const seats = COLORS.map((color) => {
    const facts = [
      STONES[color],
      gameText().colors[color],
      players[color].name,
      clocks && formatDuration(clocks[color]),
    ];
    return [...facts, turn === color && typedText().toPlay].filter(Boolean).join(' ');
  });
  const event = { event: 'board', moves: moves.map(formatPoint), forbidden: forbidden.map(formatPoint), turn, clocks };
  return [event, [...drawBoard(play.position, markEmpty), ...seats].join('\n')];
}

function drawBoard(position: Position, markEmpty: (point: Point) => string): string[] {
  const indices = [...Array(position.size).keys()];
  const mark = (point: Point): string => {
    const color = colorAt(position, point);
    return color ? STONES[color] : markEmpty(point);
  };
  const rows = indices.map(
    (row) => `${String(row + 1).padStart(2)} ${indices.map((column) => mark(pointAt(column, row))).join(' ')}`,
  );
  return [`   ${indices.map(columnName).join(' ')}`, ...rows.reverse()];
}

const STONES = { black: 'X', white: 'O' } as const;
