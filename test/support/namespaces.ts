/** Private LANs made of Linux network namespaces. Nothing sent on one leaves it. Needs root, iproute2 and nftables. */
import { execFileSync } from 'node:child_process';

const live = new Set<string>();
let made = 0;

const run = ([program, ...args]: readonly string[], input?: string) =>
  execFileSync(program, args, { input, encoding: 'utf8', stdio: 'pipe' });

/** For `afterEach`, once the programs in them have ended. */
export function removeNamespaces() {
  if (live.size > 0) run(['ip', '-force', '-batch', '-'], [...live].map((name) => `netns delete ${name}\n`).join(''));
  live.clear();
}
process.on('exit', removeNamespaces);

/** A machine with loopback as its only network. */
export class Namespace {
  readonly name = `gomoku-${process.pid}-${made++}`;
  /** Goes before a command to run it here, as in `new LineProcess(args, { prefix })`. */
  readonly prefix = ['ip', 'netns', 'exec', this.name];

  constructor() {
    try {
      run(['ip', 'netns', 'add', this.name]);
    } catch (cause) {
      throw new Error('Network namespaces need Linux, root, iproute2 and nftables', { cause });
    }
    live.add(this.name);
    this.ip('link set dev lo up');
  }

  ip(...commands: string[]) {
    run(['ip', '-n', this.name, '-batch', '-'], `${commands.join('\n')}\n`);
  }

  run(...command: string[]) {
    return run([...this.prefix, ...command]);
  }

  /** Adds an nftables rule for what arrives. */
  filter(rule: string) {
    this.run(
      'nft',
      `add table ip lan; add chain ip lan in { type filter hook input priority 0; }; add rule ip lan in ${rule}`,
    );
  }

  /** How many IPv4 packets have left by `device` since this was called. */
  countSent(device: string) {
    const table = `ip count${made++}`;
    this.run(
      'nft',
      `add table ${table} { chain out { type filter hook output priority 0; oifname ${device} counter; }; }`,
    );
    return () => Number(/packets (\d+)/.exec(this.run('nft', `list table ${table}`))?.[1]);
  }
}

export class LanHost extends Namespace {
  address = '';
  private readonly hub: Namespace;
  private readonly port: string;

  constructor(hub: Namespace, last: number) {
    super();
    this.hub = hub;
    this.port = `port${last}`;
    this.ip(`link add name wlan0 type veth peer name ${this.port} netns ${hub.name}`, 'link set dev wlan0 up');
    hub.ip(`link set dev ${this.port} master br0 up`);
    this.readdress(last);
  }

  /** Becomes 10.77.0.`last`. */
  readdress(last: number) {
    this.address = `10.77.0.${last}`;
    this.ip(
      'addr flush dev wlan0',
      `addr add ${this.address}/24 broadcast + dev wlan0`,
      'route replace default dev wlan0 metric 600',
    );
  }

  /** Neither sends nor receives until `heal`. */
  cut() {
    this.hub.ip(`link set dev ${this.port} nomaster`);
  }

  heal() {
    this.hub.ip(`link set dev ${this.port} master br0`);
    this.run('nft', 'flush ruleset');
  }

  /** Gains `tun0`, a dead end that takes the default route. */
  vpn() {
    this.ip(
      `link add name tun0 type veth peer name end-${this.port} netns ${this.hub.name}`,
      'link set dev tun0 up',
      'addr add 10.88.0.2/24 broadcast + dev tun0',
      'route add default dev tun0 metric 50',
    );
    this.hub.ip(`link set dev end-${this.port} up`);
  }

  /** Drops what arrives unasked, as most desktop firewalls do, but for the UDP ports in `open`, such as `41899-41919`. */
  firewall(open?: string) {
    this.filter('ct state established,related accept');
    if (open) this.filter(`udp dport ${open} accept`);
    this.filter('iifname != lo drop');
  }
}

/** `hosts[0]` is 10.77.0.1/24 on `wlan0`, and so on. */
export class Lan {
  readonly hosts: LanHost[];

  constructor(count: number) {
    const hub = new Namespace();
    hub.ip('link add name br0 type bridge mcast_snooping 0', 'link set dev br0 up');
    this.hosts = Array.from({ length: count }, (_, index) => new LanHost(hub, index + 1));
  }

  /** Every host drops this share, from 0 to 1, of the UDP and TCP that arrives. */
  loss(share: number) {
    const rule = `iifname wlan0 meta l4proto { udp, tcp } numgen random mod 1000 < ${Math.round(share * 1000)} drop`;
    for (const host of this.hosts) host.filter(rule);
  }

  block(...kinds: ('broadcast' | 'multicast')[]) {
    for (const host of this.hosts) host.filter(`iifname wlan0 meta pkttype { ${kinds.join(', ')} } drop`);
  }

  /** Undoes loss, blocks, cuts and firewalls. */
  heal() {
    for (const host of this.hosts) host.heal();
  }
}
