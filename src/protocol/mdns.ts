import type { EventEmitter } from 'node:events';
import type { Bonjour, ServiceConfig } from 'bonjour-service';
import type { Cancel, Clock, Mdns, NetworkInterface } from './api.ts';
import { randomId } from './primitives.ts';
import { repeat } from './timers.ts';

/** Broadcast has usually answered by now, so loading the library delays nothing that a user waits for. */
const LOAD_DELAY_MS = 30;
const INTERFACE_CHECK_MS = 500;

/** Starts something on one instance, and returns how to end it before the instance is destroyed. */
type Use = (bonjour: Bonjour, network: NetworkInterface) => (ended: () => void) => void;

/** Multicast DNS through bonjour-service. Loopback is left out: broadcast and unicast cover this machine. */
export function bonjourMdns(
  clock: Clock,
  interfaces: () => readonly NetworkInterface[],
  permits: (host: string) => boolean,
): Mdns {
  /** The library sends by one interface only, so each gets its own instance, for as long as it keeps its address. */
  function onEachInterface(use: Use): Cancel {
    const running = new Map<string, Cancel>();
    let stopped = false;
    const follow = async (): Promise<void> => {
      const wanted = interfaces().filter(({ loopback }) => !loopback);
      for (const [address, end] of running) {
        if (wanted.some((network) => network.address === address)) continue;
        running.delete(address);
        end();
      }
      for (const network of wanted) {
        const { default: Library } = await import('bonjour-service');
        if (stopped || running.has(network.address)) continue;
        const options = { interface: network.address, bind: '0.0.0.0' } as Partial<ServiceConfig>;
        const bonjour = new Library(options, () => {});
        guard(bonjour, permits);
        const end = use(bonjour, network);
        running.set(network.address, () => end(() => bonjour.destroy()));
      }
    };
    let cancel = clock.after(LOAD_DELAY_MS, () => {
      cancel = repeat(clock, [], INTERFACE_CHECK_MS, () => void follow());
    });
    return () => {
      stopped = true;
      cancel();
      for (const end of running.values()) end();
      running.clear();
    };
  }

  return {
    publish(type, port) {
      // The library's defaults would publish the machine's name, and every address that it has.
      const name = `${type}-${randomId().toString(16)}`;
      return onEachInterface((bonjour, { address }) => {
        const host = `${name}.local`;
        const config = { name, host, type, port, protocol: 'udp', probe: false, disableIPv6: true } as const;
        publishAt(bonjour, config, address);
        return (ended) => bonjour.unpublishAll(ended);
      });
    },

    search(type, found) {
      const askers = new Set<() => void>();
      const stop = onEachInterface((bonjour) => {
        // A browser reports a service once and keeps it for hours, so each question gets a new one.
        const find = () =>
          bonjour.find({ type, protocol: 'udp' }, ({ referer, port }) => {
            if (referer) found({ host: referer.address, port }, referer.size);
          });
        let browser = find();
        const ask = (): void => {
          browser.stop();
          browser = find();
        };
        askers.add(ask);
        return (ended) => {
          askers.delete(ask);
          ended();
        };
      });
      return {
        ask() {
          for (const ask of askers) ask();
        },
        stop,
      };
    },
  };
}

/**
 * The library has no option for these, so they go on the emitter of its socket: a port 5353 that is taken must not end
 * the program, nor a packet that makes a listener throw, and other interfaces' packets are not for us.
 */
function guard(bonjour: Bonjour, permits: (host: string) => boolean): void {
  const emitter = (bonjour as unknown as { server: { mdns: EventEmitter } }).server.mdns;
  const emit = emitter.emit.bind(emitter);
  emitter.emit = (event: string, packet?: unknown, from?: { address: string }): boolean => {
    try {
      return (!from || permits(from.address)) && emit(event, packet, from);
    } catch {
      return false;
    }
  };
}

function publishAt(bonjour: Bonjour, config: ServiceConfig, address: string): void {
  const { Service } = bonjour.constructor as typeof Bonjour;
  const { records } = Service.prototype;
  // Publishing reads the records within the call, and offers no way to choose among the addresses.
  Service.prototype.records = function () {
    return records.call(this).filter(({ type, data }) => type !== 'A' || data === address);
  };
  try {
    bonjour.publish(config).records = Service.prototype.records;
  } finally {
    Service.prototype.records = records;
  }
}
