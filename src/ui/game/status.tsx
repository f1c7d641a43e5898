import { memo } from 'react';
import { sideToMove } from '../../board/position.ts';
import type { GameResult } from '../../game/result.ts';
import type { RoomView } from '../../room/view.ts';
import type { GameView, Session } from '../../session/api.ts';
import { useLook } from '../shell/context.ts';
import { useTicker } from '../shell/hooks.ts';
import { formatDuration } from '../text/duration.ts';
import { describeResult, describeStep } from '../text/game.ts';
import { screenText } from '../text/game-screen.ts';
import { describeClosure } from '../text/refusals.ts';
import { roomText } from '../text/room-screen.ts';
import { Paragraph } from '../widgets/text.tsx';
import { nameOf } from './players.tsx';

interface Note {
  readonly text: string;
  readonly tone?: 'accent' | 'good' | 'bad' | 'info';
}

const sharesKeyboard = ({ players }: GameView): boolean => players.black.isYou && players.white.isYou;

function resultNotes(game: GameView, result: GameResult, room: RoomView | null): Note[] {
  const text = screenText();
  const winner = result.winner && game.players[result.winner];
  const notes: Note[] = [];
  const personal = winner && game.you !== null && !sharesKeyboard(game);
  if (personal) notes.push(winner.isYou ? { text: text.youWin, tone: 'good' } : { text: text.youLose, tone: 'bad' });
  notes.push({
    text: describeResult(result, winner ? nameOf(winner) : undefined),
    tone: personal ? undefined : 'accent',
  });
  const eager = room?.members.find(({ ready }) => ready);
  if (eager) notes.push({ text: eager.isYou ? text.askedRematch : text.wantsRematch(eager.name), tone: 'info' });
  return notes;
}

function stepInstruction({ step, play }: GameView): string {
  const text = screenText();
  if (step.kind === 'choose') return text.chooseColor;
  if (step.kind === 'count') return text.chooseCount;
  const offersLeft = play.steps.filter(({ kind }) => kind === 'offer').length;
  return describeStep(step, sideToMove(play.position)) + (step.kind === 'offer' ? text.offersLeft(offersLeft) : '');
}

function turnNote(game: GameView): Note {
  const text = screenText();
  const name = nameOf(game.players[game.step.by]);
  const inOpening = game.play.steps.length > 0;
  if (!game.yourTurn) return { text: (game.thinking ? text.thinking : inOpening ? text.theirStep : text.toMove)(name) };
  if (!inOpening) return { text: sharesKeyboard(game) ? text.toMove(name) : text.yourMove, tone: 'accent' };
  return {
    text: sharesKeyboard(game) ? text.stepOf(name, stepInstruction(game)) : stepInstruction(game),
    tone: 'accent',
  };
}

function playNotes(game: GameView, room: RoomView | null, awayMs: number): Note[] {
  const text = screenText();
  const { offer, away } = game;
  const notes = [turnNote(game)];
  if (offer) {
    const asks = text.offer(nameOf(game.players[offer.by]), text.asks[offer.kind]);
    notes.push({ text: asks + (offer.yoursToAnswer ? text.answer : ''), tone: 'info' });
  }
  if (away) {
    notes.push({
      text:
        text.away(away.name, formatDuration(awayMs)) +
        (away.mayClaim ? text.mayClaim : game.you ? text.mayClaimLater : ''),
      tone: 'bad',
    });
  } else if (room?.hostAway) notes.push({ text: roomText().hostAway, tone: 'bad' });
  return notes;
}

interface StatusProps {
  readonly session: Session;
  readonly game: GameView;
  readonly room: RoomView | null;
  /** How many moves the board shows, while it looks back. */
  readonly ply: number | null;
  readonly columns: number;
}

/** What is going on, and what the user should do about it. */
export const Status = memo(function Status({ session, game, room, ply, columns }: StatusProps) {
  const look = useLook();
  useTicker(game.away && !game.result ? 1000 : null);
  const notes = game.result ? resultNotes(game, game.result, room) : playNotes(game, room, session.times().awayMs);
  if (room?.closure) notes.push({ text: describeClosure(room.closure), tone: 'info' });
  if (ply !== null) notes.push({ text: screenText().lookingBack(ply, game.play.position.moves.length), tone: 'info' });
  return (
    <>
      {notes.map(({ text, tone }, index) => (
        <Paragraph key={index} columns={columns} bold={tone !== undefined} color={tone && look[tone]}>
          {text}
        </Paragraph>
      ))}
    </>
  );
});
