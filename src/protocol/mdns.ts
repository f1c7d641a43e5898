import type { EventEmitter } from 'node:events';
import type { Bonjour, ServiceConfig } from 'bonjour-service';
import type { Cancel, Clock, Mdns, NetworkInterface } from './api.ts';
import { randomId } from './primitives.ts';
import { repeat } from './timers.ts';

/** Broadcast has usually answered by now, so loading the library delays nothing that a user waits for. */
const LOAD_DELAY_MS = 30;
const INTERFACE_CHECK_MS = 500;

/** Starts something on one instance, and returns how to end it before the instance is destroyed. */
type Use = (bonjour: Bonjour) => (ended: () => void) => void;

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
        guard(bonjour, network.address, permits);
        const end = use(bonjour);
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
      // The library's default would publish the machine's name.
      const name = `${type}-${randomId().toString(16)}`;
      return onEachInterface((bonjour) => {
        const host = `${name}.local`;
        bonjour.publish({ name, host, type, port, protocol: 'udp', probe: false, disableIPv6: true });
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

type Records = readonly { readonly type: string; readonly data: unknown }[];
type Answer = Records | { readonly answers: Records; readonly additionals?: Records };

interface MdnsSocket extends EventEmitter {
  respond(answer: Answer, sent?: () => void): void;
}

/** The library has no options for these, so they go on its socket. */
function guard(bonjour: Bonjour, address: string, permits: (host: string) => boolean): void {
  const socket = (bonjour as unknown as { server: { mdns: MdnsSocket } }).server.mdns;
  const [emit, respond] = [socket.emit.bind(socket), socket.respond.bind(socket)];

  // Neither a port 5353 that is taken nor a packet that makes a listener throw may end the program.
  socket.emit = (event: string, packet?: unknown, from?: { address: string }): boolean => {
    try {
      return (!from || permits(from.address)) && emit(event, packet, from);
    } catch {
      return false;
    }
  };

  // One network is not told this machine's addresses on the others.
  const here = (records: Records = []): Records => records.filter(({ type, data }) => type !== 'A' || data === address);
  socket.respond = (answer, sent) => {
    const { answers, additionals } = 'answers' in answer ? answer : { answers: answer };
    respond({ answers: here(answers), additionals: here(additionals) }, sent);
  };
}
