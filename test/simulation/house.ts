import assert from 'node:assert/strict';
import { Person } from '../support/person.ts';
import { SimulatedLan } from '../support/simulated-network.ts';
import { nextAction, pick, randomConditions, takeTurn } from './behaviour.ts';
import type { Tally } from './simulate.ts';

const GAMES = 3;
const LONGEST_RUN_MS = 60 * 60 * 1000;

/** A house player's room, from a seed: two visitors take the one seat in turn, through partitions and new addresses. */
export async function simulateHouse(seed: number): Promise<Tally> {
  const lan = new SimulatedLan(seed);
  const { random } = lan;
  lan.conditions = randomConditions(random);
  const house = new Person(lan, 'House');
  const computer = {
    newGame() {},
    drop() {},
    choose: async () => nextAction(house.view.game, random),
    acceptsDraw: async () => random() < 0.2,
  };
  house.host({ setup: { opening: pick(random, ['free', 'swap2']) }, house: { level: 1, computer } });
  const visitors = ['Heron', 'Wren'].map((name) => new Person(lan, name).watch());
  const outcome = ({ view: { game } }: Person) => JSON.stringify([game?.id, game?.play.actions, game?.result]);

  for (let round = 0; round < GAMES; round++) {
    const [player, watcher] = round % 2 === 0 ? visitors : visitors.toReversed();
    const earlier = house.view.game?.id;
    const isOver = () => house.view.game?.id !== earlier && house.view.game.result;
    while (!isOver() || visitors.some((visitor) => outcome(visitor) !== outcome(house))) {
      assert.ok(lan.now() < LONGEST_RUN_MS, `no agreement: ${[house, ...visitors].map(outcome).join(' against ')}`);
      lan.run(random() * 1500);
      // The house answers through promises.
      await new Promise(setImmediate);
      for (const visitor of visitors) if (visitor.view.room.closure) visitor.watch();
      if (isOver()) continue;
      if (house.view.game?.id !== earlier) takeTurn(player, random);
      else if (watcher.me?.seat != null) watcher.type('/stand');
      else if (player.me && !player.me.ready) player.type(player.me.seat === null ? '/sit' : '/ready');

      const [roll, { machine }] = [random(), pick(random, [house, ...visitors])];
      if (roll < 0.01) machine.readdress();
      else if (roll < 0.03) {
        machine.cut();
        lan.clock.after(random() * 8000, () => lan.heal());
      }
    }
    const { black, white } = house.view.game.players;
    assert.deepEqual([black.name, white.name].sort(), [house.name, player.name].sort());
  }
  return { 'games against the house': GAMES };
}
