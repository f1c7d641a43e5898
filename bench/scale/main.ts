// npm run bench:scale [-- PART... --seconds N]: a lobby of 50 and a room with 50 spectators, in network namespaces.
// Needs Linux, root, iproute2 and nftables.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundle } from '../net/children.ts';
import { runParts } from '../net/parts.ts';
import { benchLobby } from './lobby.ts';
import { benchSpectators } from './spectators.ts';

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '60' } },
  allowPositionals: true,
});
const worker = () => bundle(join(import.meta.dirname, 'worker.ts'));

await runParts(
  { lobby: () => benchLobby(worker()), spectators: () => benchSpectators(worker(), Number(values.seconds)) },
  positionals,
);
