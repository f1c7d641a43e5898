// npm run bench:net [-- PART... --seconds N --kcp FOLDER]: real programs in network namespaces, beside TCP, ENet and KCP.
// Needs Linux, root, iproute2, nftables, a C compiler and libenet-dev.
import { parseArgs } from 'node:util';
import { benchCrowd, benchFinding, benchListStart } from './discovery.ts';
import { benchMoves, benchScreens } from './moves.ts';
import { runParts } from './parts.ts';
import { benchUpkeep } from './upkeep.ts';

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '150' }, kcp: { type: 'string' } },
  allowPositionals: true,
});
const seconds = Number(values.seconds);

await runParts(
  {
    moves: () => benchMoves(seconds, values.kcp),
    screens: () => benchScreens(seconds / 2),
    finding: benchFinding,
    crowd: benchCrowd,
    start: benchListStart,
    upkeep: benchUpkeep,
  },
  positionals,
);
