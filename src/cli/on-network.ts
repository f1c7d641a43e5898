import { parseTarget, type Target } from '../discovery/address.ts';
import { type Network, NetworkError } from '../protocol/api.ts';
import { realNetwork } from '../protocol/real-network.ts';
import { describeBadAddress, networkProblemText } from '../ui/text/network.ts';
import { Failure } from './failure.ts';

export interface NetworkOptions {
  readonly interface?: string;
  readonly json?: boolean;
}

/** Runs a command that looks at the LAN, or at the machine that `address` names. */
export async function onNetwork(
  address: string | undefined,
  options: NetworkOptions,
  run: (network: Network, target: Target | undefined) => Promise<void>,
): Promise<void> {
  const parsed = address === undefined ? undefined : parseTarget(address);
  if (parsed && parsed.kind !== 'address') throw new Failure('bad-address', describeBadAddress(address ?? ''));
  try {
    await run(realNetwork(options.interface), parsed?.target);
  } catch (error) {
    throw error instanceof NetworkError ? new Failure(error.problem.code, networkProblemText(error.problem)) : error;
  }
}
