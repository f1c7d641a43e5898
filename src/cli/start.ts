import manifest from '../../package.json' with { type: 'json' };
import { run } from './run.ts';

await run(process.argv.slice(2), manifest.version);
