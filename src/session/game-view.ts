import type { Color } from '../board/grid.ts';
import { nextStep } from '../board/play.ts';
import { PASS } from '../board/point.ts';
import { timeLeft } from '../game/clocks.ts';
import { type BySeat, otherSeat } from '../game/seats.ts';
import { colorOf, seatOf, seatToAct } from '../game/state.ts';
import type { GameView, PlayerView, Times } from './api.ts';
import { yourColor } from './narration.ts';
import type { Table } from './table.ts';

export function viewOf(table: Table, wins: BySeat<number>, absentee?: string): GameView {
  const { state, audience, match } = table;
  const { offer, result, play } = state;
  const { seats } = audience;
  const player = (color: Color): PlayerView => {
    const seat = seatOf(state, color);
    const { name, level = null } = table.players[seat];
    return { name, level, isYou: seats.includes(seat), wins: wins[seat] };
  };
  const ahead = play.position.moves.length > match.confirmed.play.position.moves.length;
  const lastMove = play.position.moves.at(-1) ?? PASS;
  const mayClaim = seats.length > 0 && match.time.untilClaim() <= 0;
  return {
    id: table.id,
    play,
    step: nextStep(play),
    players: { black: player('black'), white: player('white') },
    you: yourColor(state, audience),
    yourTurn: !result && seats.includes(seatToAct(state)),
    unconfirmed: ahead && lastMove !== PASS ? lastMove : null,
    offer: offer && {
      kind: offer.kind,
      by: colorOf(state, offer.by),
      yoursToAnswer: seats.includes(otherSeat(offer.by)),
    },
    result,
    away: absentee !== undefined && !result ? { name: absentee, mayClaim } : null,
    thinking: table.thinking,
    hint: null,
    recordPath: table.recordPath,
  };
}

export function timesOf({ state, match }: Table): Times {
  const { clocks } = state;
  const awayMs = match.time.awayMs();
  if (!clocks) return { clocks: null, awayMs };
  const shows = (color: Color): number => {
    const seat = seatOf(state, color);
    const running = !state.result && seat === seatToAct(state);
    return running ? Math.max(0, timeLeft(clocks, seat, match.time.now())) : clocks.leftMs[seat];
  };
  return { clocks: { black: shows('black'), white: shows('white') }, awayMs };
}
