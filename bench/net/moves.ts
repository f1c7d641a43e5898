import { join } from 'node:path';
import { alignColumns } from '../../src/ui/report/columns.ts';
import { describeTimes, percentile, report } from '../ui/timing.ts';
import { compile } from './children.ts';
import { fullScreenRally, lineModeRally, peerRally, playFor, type Rally } from './rallies.ts';
import { type Conditions, layWire, type Wire } from './wire.ts';

const WIFI = { delayMs: 3, jitterMs: 2 };
const NO_DELAY: Conditions = { name: '30%, no delay', loss: 0.3 };
const CLEAN: Conditions = { name: '0%, no delay', loss: 0 };
const POOR: Conditions = { name: '30%, 3 ± 2 ms', loss: 0.3, ...WIFI };
/** `lead` is how many times faster than the best peer we mean to be. */
const CONDITIONS: readonly (Conditions & { lead?: number })[] = [
  { name: '10%, 3 ± 2 ms', loss: 0.1, ...WIFI, lead: 3 },
  { ...POOR, lead: 4 },
  { name: '50%, 3 ± 2 ms', loss: 0.5, ...WIFI, lead: 4 },
  NO_DELAY,
  { name: '30% in 20 ms bursts', loss: 0.3, burstMs: 20, ...WIFI },
  { name: '30%, 15.6 ms timers', loss: 0.3, tickMs: 15.6, ...WIFI },
  { name: '30%, 150 ms round trip', loss: 0.3, delayMs: 75, jitterMs: 2 },
];
const LINKS = 2;
/** Without loss, so that every transport has timed its path. KCP waits 200 ms to repeat until it has. */
const WARM_UP_SECONDS = 6;
const OURS = 'gomoku';

interface Entrant {
  readonly transport: string;
  readonly conditions: Conditions;
  readonly wire: Wire;
  readonly rally: Rally;
}

/** Plays all at once, and gives a summary for each transport under each set of conditions. */
async function race(entrants: readonly Entrant[], seconds: number) {
  await Promise.all(entrants.map(({ rally }) => playFor(rally, WARM_UP_SECONDS)));
  const counters = entrants.map(({ wire }) => wire.spoil());
  const hopsBefore = entrants.map(({ rally }) => rally.hops());
  const played = await Promise.all(entrants.map(({ rally }) => playFor(rally, seconds)));
  const runs = entrants.map((entrant, index) => ({
    ...entrant,
    ...played[index],
    sent: counters[index](),
    hops: entrant.rally.hops() - hopsBefore[index],
  }));
  return (transport: string, { name }: Conditions) => {
    const group = runs.filter((run) => run.transport === transport && run.conditions.name === name);
    const sum = (of: (run: (typeof runs)[number]) => number) => group.reduce((total, run) => total + of(run), 0);
    const times = group.flatMap((run) => run.times);
    const perHop = sum(({ sent }) => sent) / sum(({ hops }) => hops);
    return { times, p99: percentile(times, 0.99), perHop, died: sum(({ died }) => Number(died)) };
  };
}

/** `kcp` is a folder with KCP's ikcp.h and its library, libkcp.a. */
export async function benchMoves(seconds: number, kcp?: string): Promise<void> {
  const wireProgram = compile('wire.c');
  const peers = {
    TCP: compile('driver.c'),
    ENet: compile('driver.c', '-DWITH_ENET', '-lenet'),
    ...(kcp && { KCP: compile('driver.c', '-DWITH_KCP', `-I${kcp}`, join(kcp, 'libkcp.a')) }),
  };
  const transports = [OURS, ...Object.keys(peers)];
  const entrants: Entrant[] = [];
  for (const conditions of CONDITIONS) {
    const entering = transports.flatMap((transport) => Array<string>(LINKS).fill(transport));
    await Promise.all(
      entering.map(async (transport) => {
        const wire = await layWire(wireProgram, conditions);
        const rally = await (transport === OURS
          ? lineModeRally(wire.ends, conditions.tickMs)
          : peerRally(peers[transport], wire.ends, conditions.tickMs));
        entrants.push({ transport, conditions, wire, rally });
      }),
    );
  }
  const result = await race(entrants, seconds);

  const rows = CONDITIONS.flatMap((conditions) =>
    transports.map((transport) => {
      const { times, p99, perHop, died } = result(transport, conditions);
      const figures = [percentile(times, 0.5), p99, perHop].map((figure) => figure.toFixed(1));
      return [conditions.name, transport, ...figures, String(times.length), `${died} of ${LINKS}`];
    }),
  );
  const header = ['Loss and delay', '', 'p50 ms', 'p99 ms', 'Datagrams a hop', 'Moves', 'Links died'];
  console.log(`${alignColumns([header, ...rows], [2, 3, 4, 5]).join('\n')}\n`);

  for (const conditions of CONDITIONS) {
    const { lead, name } = conditions;
    // A transport whose links died delivered only its luckiest moves.
    const rivals = Object.keys(peers).map((peer) => result(peer, conditions));
    const best = Math.min(...rivals.filter(({ died }) => died < LINKS).map(({ p99 }) => p99));
    const ratio = best / result(OURS, conditions).p99;
    report(`p99 lead, ${name}`, ratio.toFixed(1), lead ? `${lead} or more` : '', ratio >= lead);
  }
  const { perHop } = result(OURS, POOR);
  report('Datagrams a hop at 30%', perHop.toFixed(1), '8 or fewer', perHop <= 8);
  const { times, p99 } = result(OURS, NO_DELAY);
  report('Line to line at 30%', describeTimes(times), 'p99 under 20 ms', p99 < 20);
}

export async function benchScreens(seconds: number): Promise<void> {
  const wireProgram = compile('wire.c');
  const entrants = await Promise.all(
    [CLEAN, NO_DELAY, NO_DELAY].map(async (conditions) => {
      const wire = await layWire(wireProgram, conditions);
      return { transport: OURS, conditions, wire, rally: await fullScreenRally(wire.ends) };
    }),
  );
  try {
    const result = await race(entrants, seconds);
    for (const conditions of [CLEAN, NO_DELAY]) {
      const { times, perHop } = result(OURS, conditions);
      report(`Screen to screen, ${conditions.name}`, describeTimes(times));
      report('Datagrams a hop', perHop.toFixed(1));
    }
  } finally {
    await Promise.all(entrants.map(({ rally }) => rally.close()));
  }
}
