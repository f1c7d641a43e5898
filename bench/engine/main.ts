import { parseArgs } from 'node:util';
import { createEngine } from '../../src/engine/engine.ts';
import { ExternalEngine } from '../../src/engine/gomocup/external-engine.ts';
import { forcedWins } from './forced-wins.ts';
import { firstMove, levelTimes, moveTime, speed, stopTime } from './responses.ts';

const { values } = parseArgs({
  options: {
    // The command of a Gomocup engine that defends against the claimed wins in place of ours.
    defender: { type: 'string' },
    wins: { type: 'string', default: 'test/data/forced-wins.jsonl' },
  },
});

console.log(`From no engine to its first move: ${await firstMove()}`);
const engine = createEngine();
for (const size of [15, 20]) console.log(`Speed on ${size}x${size}: ${await speed(engine, size)}`);
console.log(`Answer with a limit of 100 ms: ${await moveTime(engine, 100)}`);
console.log(`Answer after being stopped: ${await stopTime(engine)}`);
console.log(`Answer of ${await levelTimes(engine)}`);
const defender = values.defender ? new ExternalEngine(values.defender) : createEngine();
console.log(`Forced wins: ${await forcedWins(engine, defender, values.wins)}`);
console.log(`Peak memory of this process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
await Promise.all([engine.close(), defender.close()]);
