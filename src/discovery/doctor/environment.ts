import { existsSync, readFileSync } from 'node:fs';
import { release } from 'node:os';
import { sourceAddressFor } from '../../protocol/real-network.ts';

/** What this machine is, as far as it bears on being reached. */
export interface Environment {
  readonly platform: NodeJS.Platform;
  readonly wsl2: boolean;
  readonly container: boolean;
  /** A Linux firewall that is known to be on. */
  readonly firewall: 'ufw' | 'firewalld' | null;
  /** This machine's address on its default route. */
  readonly defaultSource: string | null;
}

/** Reserved for documentation, so only the default route leads there. Nothing is sent to it. */
const BEYOND_THE_LAN = '192.0.2.1';

function ufwEnabled(): boolean {
  try {
    return /^ENABLED=yes/m.test(readFileSync('/etc/ufw/ufw.conf', 'utf8'));
  } catch {
    return false;
  }
}

export function readEnvironment(): Environment {
  const { platform, env } = process;
  const container = ['/.dockerenv', '/run/.containerenv'].some((marker) => existsSync(marker));
  return {
    platform,
    wsl2: platform === 'linux' && /microsoft-standard/i.test(release()),
    container: container || env.KUBERNETES_SERVICE_HOST !== undefined,
    firewall: ufwEnabled() ? 'ufw' : existsSync('/run/firewalld') ? 'firewalld' : null,
    defaultSource: sourceAddressFor(BEYOND_THE_LAN),
  };
}
