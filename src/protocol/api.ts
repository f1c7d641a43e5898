/** What the layers above see of the network. Real and simulated networks both provide it. */

export interface Address {
  readonly host: string;
  readonly port: number;
}

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds that never go back and ignore the system's time. */
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

export interface Socket {
  readonly port: number;
  /** Never throws: a datagram that cannot leave is a lost datagram. */
  send(datagram: Uint8Array, to: Address): void;
  /** Adds a listener. Each one sees every datagram. */
  onDatagram(receive: (datagram: Uint8Array, from: Address) => void): Cancel;
  close(): void;
}

/** One IPv4 address of this machine. */
export interface NetworkInterface {
  readonly name: string;
  readonly address: string;
  /** The length of the subnet's prefix. */
  readonly prefix: number;
  readonly broadcast: string;
  readonly loopback: boolean;
}

/** Multicast DNS, as a source of addresses worth asking. */
export interface Mdns {
  publish(service: string, port: number): Cancel;
  /** `found` gets each answer's address and size in bytes. */
  search(service: string, found: (address: Address, bytes: number) => void): { ask(): void; stop(): void };
}

export interface Network {
  readonly clock: Clock;
  readonly mdns: Mdns;
  /** As they are now, loopback last. */
  interfaces(): readonly NetworkInterface[];
  /** Takes `port`, or any free one, or throws a `NetworkError`. See also `openRoomSocket` in ports.ts. */
  open(port?: number): Socket;
  /** Hears the broadcasts to a port that other programs on this machine listen on too. Throws as `open` does. */
  openShared(port: number): Socket;
}

export type NetworkProblem =
  | { readonly code: 'port-in-use' | 'port-forbidden'; readonly port: number }
  | { readonly code: 'no-such-interface'; readonly name: string; readonly choices: readonly string[] }
  | { readonly code: 'no-network'; readonly detail: string };

export class NetworkError extends Error {
  readonly problem: NetworkProblem;

  constructor(problem: NetworkProblem) {
    super(problem.code);
    this.problem = problem;
  }
}

export interface LinkStats {
  readonly roundTripMs: number;
  /** From 0 to 1. */
  readonly loss: number;
}

export interface LinkHandlers {
  /** A decoded CBOR value that nothing has checked yet. */
  message(value: unknown): void;
  /** The peer fell silent, or was heard again. Messages queue meanwhile, and the link never times out. */
  presence(present: boolean): void;
  /** The peer closed the link, or broke its limits. */
  closed(reason: 'by-peer' | 'overflow'): void;
}

/** An encrypted channel to one running process. It follows the peer to a new address. */
export interface Link {
  /** The peer's static public key, in hex. It is the same whenever the peer has the same secret. */
  readonly peerKey: string;
  readonly address: Address;
  readonly stats: LinkStats;
  /** Milliseconds since the peer was last heard. */
  silence(): number;
  /** Messages are held until handlers are set. */
  listen(handlers: LinkHandlers): void;
  /** Arrives once and in order. A `relaxed` message gets no early repeats, which suits large audiences. */
  send(value: unknown, pace?: 'urgent' | 'relaxed'): void;
  /** Not repeated, and never delivered after a newer one. */
  sendLatest(value: unknown): void;
  /** Delivers what is queued, for a second at most, tells the peer, then calls `done`. No handler runs after this. */
  close(done?: () => void): void;
}

export interface VersionMismatch {
  readonly ours: number;
  readonly theirs: number;
  readonly address: Address;
}

export interface DialOptions {
  readonly addresses: readonly Address[];
  /** Accept only the peer with this key. Without it, the first peer to answer is the only one from then on. */
  readonly peerKey?: string;
  /** Called for the first link and for each one that replaces it, as after the peer restarts. */
  readonly onLink: (link: Link) => void;
}

/** Keeps a link to one peer: whenever there is none, or it is silent, it tries new handshakes too. */
export interface Dialer {
  /** Adds an address at which the peer may be. */
  suggest(address: Address): void;
  /** Stops dialling. The current link is left as it is. */
  stop(): void;
}

export interface EndpointOptions {
  readonly socket: Socket;
  readonly clock: Clock;
  /** 32 random bytes, from which the static key comes. */
  readonly secret: Uint8Array;
  /** Without it, nobody can dial this endpoint. */
  readonly onLink?: (link: Link) => void;
  readonly onVersionMismatch?: (mismatch: VersionMismatch) => void;
}

/** All the links on one socket. */
export interface Endpoint {
  /** The static public key, in hex. */
  readonly key: string;
  dial(options: DialOptions): Dialer;
  /** Closes every link as `Link.close` does, then the socket. */
  close(done?: () => void): void;
}
