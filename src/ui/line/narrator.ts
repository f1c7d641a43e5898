import { sideToMove } from '../../board/position.ts';
import type { Session, SessionEvent, SessionView } from '../../session/api.ts';
import { onAttention } from '../../session/attention.ts';
import { describeEvent } from '../text/events.ts';
import { describeStep } from '../text/game.ts';
import { guidanceText } from '../text/guidance.ts';
import { networkText } from '../text/network.ts';
import { ringBell } from './console.ts';
import { printEvents } from './room.ts';

/** What a person who sees no screen should do about an event. */
function guidanceFor(event: SessionEvent, { game, room }: SessionView): string | false {
  const text = guidanceText();
  switch (event.event) {
    case 'hosting':
      return !game && networkText().firewallNote;
    case 'joined':
    case 'sat': {
      const you = room?.members.find(({ isYou }) => isYou);
      const newcomer = room?.members.find(({ name }) => name === event.name);
      const paired = you?.seat != null && newcomer?.seat != null;
      return paired && !you.ready && room?.phase === 'waiting' && text.ready;
    }
    case 'offer':
      return game?.offer?.yoursToAnswer === true && text.answer;
    case 'step':
      return event.yours && event.offers.length > 0 && text.offered(event.offers.join(' '));
    case 'end':
      return Boolean(game?.you) && room?.phase !== 'waiting' && text.rematch;
    case 'error':
      return event.code === 'wrong-step' && !!game && describeStep(game.step, sideToMove(game.play.position));
    default:
      return false;
  }
}

/** Prints a session's events. A person is also told what to type, and hears the bell. */
export function narrate(session: Session, json: boolean): void {
  if (!json) onAttention(session, ringBell);
  printEvents(session, json, (event: SessionEvent) =>
    [describeEvent(event), !json && guidanceFor(event, session.view())].filter(Boolean).join(' '),
  );
}

/** For a person who has just left the session. */
export function saySuspended({ game, room, log }: SessionView): void {
  if (log.some((event) => event.event === 'error' && event.code === 'save-failed')) return;
  const kept = game?.you && !game.result && (room ? (room.closure?.reason ?? 'left') === 'left' : game.recordPath);
  if (kept) process.stdout.write(`${guidanceText().suspended}\n`);
}
