import { Person } from './person.ts';
import { SimulatedLan } from './simulated-network.ts';

/** Black wins with the ninth. */
export const WINNING_GAME = 'h8 a1 i8 a2 j8 a3 k8 a4 l8';

/** Otter hosts and Heron has joined, on a simulated network. */
export function twoInARoom(plan = {}, conditions = {}) {
  const lan = new SimulatedLan(1, conditions);
  const host = new Person(lan, 'Otter').host(plan);
  const guest = new Person(lan, 'Heron').join();
  const settle = () => lan.run(500);
  const newcomer = (name: string) => new Person(lan, name);
  /** Types each move for whoever is to play, and waits until both have it. */
  const play = (moves: string) => {
    for (const move of moves.split(' ')) {
      (host.view.game.yourTurn ? host : guest).type(move);
      lan.runUntil(() => host.story.endsWith(move) && guest.story.endsWith(move));
    }
  };
  lan.runUntil(() => guest.view.room.status !== 'searching' && guest.view.room.status !== 'connecting');
  return { lan, host, guest, settle, play, newcomer };
}

/** The same, with a game begun. */
export function twoAtPlay(plan = {}, conditions = {}) {
  const room = twoInARoom(plan, conditions);
  room.host.type('/ready');
  room.guest.type('/ready');
  room.lan.runUntil(() => room.guest.view.game !== null);
  return room;
}

export const errorsOf = (person: Person) => person.heard('error').map(({ code }) => code);
