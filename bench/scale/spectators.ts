import { Lan } from '../../test/support/namespaces.ts';
import { Child } from '../net/children.ts';
import { lineModeRally, playFor } from '../net/rallies.ts';
import { describeTimes, percentile, report } from '../ui/timing.ts';

const LOSS = 0.2;
const SPECTATORS = 50;
/** Quicker than people play, for more moves in the time. */
const PAUSE_MS = 100;

/** Three rooms at once: an empty one, a full one, and one whose two spectators stall and flood. */
export async function benchSpectators(worker: readonly string[], seconds: number): Promise<void> {
  const rooms = await Promise.all(
    Array.from({ length: 3 }, async () => {
      const lan = new Lan(3);
      const rally = await lineModeRally(lan.hosts);
      // Real spectators have machines of their own, so here they yield the processor to the players.
      const audience = new Child([...lan.hosts[2].prefix, 'nice', '-n', '10', ...worker]);
      lan.loss(LOSS);
      return { rally, audience, address: `${lan.hosts[0].address}:41900` };
    }),
  );
  const [, full, abused] = rooms;
  await full.audience.ask('watch', full.address, SPECTATORS);
  await abused.audience.ask('misbehave', abused.address, seconds);

  const [empty, ...others] = await Promise.all(rooms.map(({ rally }) => playFor(rally, seconds, PAUSE_MS)));
  report(`Empty room at ${LOSS * 100}% loss`, describeTimes(empty.times));
  for (const [index, name] of [`With ${SPECTATORS} spectators`, 'With one stalling and one flooding'].entries()) {
    const { times } = others[index];
    const ratio = percentile(times, 0.99) / percentile(empty.times, 0.99);
    report(name, describeTimes(times), `p99 within 2 times (${ratio.toFixed(1)})`, ratio <= 2);
  }
  const agreeing = await full.audience.ask('agreeing', full.rally.moves());
  report('Spectators with the same game', `${agreeing} of ${SPECTATORS}`, 'all', agreeing === SPECTATORS);
}
