import { parseArgs } from 'node:util';
import { simulate } from './simulate.ts';

const { values } = parseArgs({
  options: { from: { type: 'string', default: '1' }, count: { type: 'string', default: '10000' } },
});
const started = performance.now();
let failures = 0;
const tally = await simulate(Number(values.from), Number(values.count), (error) => {
  console.error(error);
  failures++;
  process.exitCode = 1;
});
for (const [what, times] of Object.entries(tally).sort()) console.log(`${String(times).padStart(8)}  ${what}`);
console.log(
  `${Number(values.count) - failures} of ${values.count} rooms agreed, in ${Math.round((performance.now() - started) / 1000)} s`,
);
