import { Namespace } from '../../test/support/namespaces.ts';
import { Child } from './children.ts';

export interface Conditions {
  readonly name: string;
  readonly loss: number;
  readonly burstMs?: number;
  readonly delayMs?: number;
  readonly jitterMs?: number;
  /** Of the programs' timers. */
  readonly tickMs?: number;
}

export const ADDRESSES = ['10.77.0.1', '10.77.0.2'];

export interface Wire {
  readonly ends: readonly Namespace[];
  /** Starts losing packets, and returns a count of those sent both ways from now on. */
  spoil(): () => number;
}

/** Two machines joined by native/wire.c, since not every kernel has netem. */
export async function layWire(program: string, conditions: Conditions): Promise<Wire> {
  const { loss, burstMs = 0, delayMs = 0, jitterMs = 0 } = conditions;
  const ends = ADDRESSES.map(() => new Namespace());
  const wire = new Child([program, ...ends.map(({ name }) => name), ...[loss, burstMs, delayMs, jitterMs].map(String)]);
  await wire.line();
  for (const [side, end] of ends.entries()) {
    end.ip(`addr add ${ADDRESSES[side]}/24 broadcast + dev wlan0`, 'link set dev wlan0 up');
  }
  return {
    ends,
    spoil() {
      wire.type('');
      const counts = ends.map((end) => end.countSent('wlan0'));
      return () => counts.reduce((sum, count) => sum + count(), 0);
    },
  };
}
