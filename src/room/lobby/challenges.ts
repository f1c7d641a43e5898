import type { Cancel, Clock } from '../../protocol/api.ts';
import type { Challenge, ChallengeEnd, LobbyEvent, LobbyView } from './api.ts';
import { CHALLENGE_MS } from './limits.ts';
import type { Letter } from './mail.ts';
import type { Peer } from './peer.ts';

type Offer = Extract<Letter, { kind: 'challenge' }>;

interface Open {
  readonly peer: Peer;
  readonly offer: Offer;
  readonly yours: boolean;
  readonly cancelExpiry: Cancel;
}

/** The challenger waits a little longer, so that an answer given at the last moment still counts. */
const ANSWER_TRAVEL_MS = 3000;

export interface ChallengeDesk {
  nameOf(peer: Peer): string;
  write(to: Peer, letter: Letter): void;
  emit(event: LobbyEvent): void;
}

/** Your one open challenge, and those that wait for your answer. */
export class Challenges {
  private readonly clock: Clock;
  private readonly desk: ChallengeDesk;
  private open: Open[] = [];

  constructor(clock: Clock, desk: ChallengeDesk) {
    this.clock = clock;
    this.desk = desk;
  }

  view(): Pick<LobbyView, 'incoming' | 'outgoing'> {
    const show = ({ peer, offer: { game, details } }: Open): Challenge => ({
      personId: peer.id,
      name: this.desk.nameOf(peer),
      game,
      details,
    });
    const outgoing = this.outgoing;
    return { incoming: this.open.filter(({ yours }) => !yours).map(show), outgoing: outgoing ? show(outgoing) : null };
  }

  get outgoing(): Open | undefined {
    return this.open.find(({ yours }) => yours);
  }

  issue(peer: Peer, offer: Offer): void {
    this.desk.write(peer, offer);
    this.add(peer, offer, true);
  }

  /** `welcome` is false when you are playing, or have muted them. */
  receive(peer: Peer, letter: Exclude<Letter, { kind: 'whisper' }>, welcome: boolean): void {
    if (letter.kind === 'challenge') {
      const earlier = this.find(peer, false);
      if (earlier) this.end(earlier, 'withdrawn');
      if (welcome && peer.challenges.take(this.clock.now())) this.add(peer, letter, false);
      else this.desk.write(peer, { kind: 'decline', room: letter.room });
      return;
    }
    const open = this.find(peer, letter.kind !== 'withdraw');
    if (open?.offer.room !== letter.room) return;
    if (letter.kind === 'accept') this.begin(open);
    else this.end(open, letter.kind === 'decline' ? 'declined' : 'withdrawn');
  }

  /** Answers that person's challenge, or the oldest. False when there is none. */
  answer(kind: 'accept' | 'decline', peer?: Peer): boolean {
    const open = this.find(peer, false);
    if (!open) return false;
    if (kind === 'decline') this.refuse(open);
    else {
      this.desk.write(open.peer, { kind, room: open.offer.room });
      this.begin(open);
    }
    return true;
  }

  withdraw(): boolean {
    const { outgoing } = this;
    if (outgoing) this.refuse(outgoing);
    return outgoing !== undefined;
  }

  declineAll(): void {
    for (const open of this.open) if (!open.yours) this.refuse(open);
  }

  personLeft(peer: Peer): void {
    for (const open of this.open) if (open.peer === peer) this.end(open, 'left');
  }

  private find(peer: Peer | undefined, yours: boolean): Open | undefined {
    return this.open.find((open) => open.yours === yours && (!peer || open.peer === peer));
  }

  private add(peer: Peer, offer: Offer, yours: boolean): void {
    const cancelExpiry = this.clock.after(CHALLENGE_MS + (yours ? ANSWER_TRAVEL_MS : 0), () => {
      if (yours) this.desk.write(peer, { kind: 'withdraw', room: offer.room });
      this.end(open, 'expired');
    });
    const open = { peer, offer, yours, cancelExpiry };
    this.open = [...this.open, open];
    const { game, details } = offer;
    this.desk.emit({ event: 'challenge', name: this.desk.nameOf(peer), yours, game, details });
  }

  /** One game at a time: the other challenges end before this one is reported. */
  private begin(open: Open): void {
    this.remove(open);
    this.withdraw();
    this.declineAll();
    const { peer, yours, offer } = open;
    const name = this.desk.nameOf(peer);
    const room = { id: offer.room, name, addresses: yours ? [] : [{ host: peer.address.host, port: offer.port }] };
    this.desk.emit({ event: 'challenge-accepted', name, yours, room, game: offer.game, details: offer.details });
  }

  private refuse(open: Open): void {
    this.desk.write(open.peer, { kind: open.yours ? 'withdraw' : 'decline', room: open.offer.room });
    this.end(open, open.yours ? 'withdrawn' : 'declined');
  }

  private end(open: Open, why: ChallengeEnd): void {
    this.remove(open);
    this.desk.emit({ event: 'challenge-ended', name: this.desk.nameOf(open.peer), yours: open.yours, why });
  }

  private remove(open: Open): void {
    open.cancelExpiry();
    this.open = this.open.filter((other) => other !== open);
  }
}
