import { parseTarget } from '../../discovery/address.ts';
import type { ListedRoom, RoomDescription } from '../../discovery/room.ts';
import { formatAddress } from '../../protocol/address.ts';
import type { NetworkProblem } from '../../protocol/api.ts';
import { PROTOCOL_VERSION } from '../../protocol/frame.ts';
import { FIREWALL_RANGE } from '../../protocol/ports.ts';
import { gameText } from './game.ts';
import { translations } from './language.ts';

export const FIREWALL_PORTS = `${FIREWALL_RANGE.first}-${FIREWALL_RANGE.last}`;

export const networkText = translations(
  {
    portInUse: (port: number) => `Port ${port} is in use. Choose another, or leave out --port.`,
    portForbidden: (port: number) => `This system does not let you use port ${port}. Choose another, above 1023.`,
    noSuchInterface: (name: string, choices: string) => `There is no interface "${name}". There are: ${choices}.`,
    noNetwork: (detail: string) => `The system refuses a network socket (${detail}). gomoku play needs none.`,
    firewallNote: `If nobody sees this room, let UDP ${FIREWALL_PORTS} through the firewall, or run gomoku doctor.`,
    columns: ['Room', 'Host', 'Game', 'State', 'Address'],
    waiting: (players: number, seats: number) => `waiting ${players}/${seats}`,
    playing: 'playing',
    private: 'private',
    watchers: (count: number) => `${count} watching`,
    youUpgrade: 'newer version: you must upgrade',
    theyUpgrade: 'older version: they must upgrade',
    arcade: { maze: 'maze race', tanks: 'tanks', arena: 'arena' },
    opened: 'opened',
    changed: 'changed',
    closed: 'closed',
    badAddress: (typed: string) => `"${typed}" is not an IPv4 address like 192.168.1.20 or 192.168.1.20:41900.`,
    badPort: (typed: string) => `The port in "${typed}" must be a number from 1 to 65535.`,
  },
  {
    portInUse: (port) => `端口 ${port} 已被占用。请换一个，或去掉 --port。`,
    portForbidden: (port) => `系统不允许使用端口 ${port}。请换一个大于 1023 的端口。`,
    noSuchInterface: (name, choices) => `没有名为“${name}”的网络接口。现有：${choices}。`,
    noNetwork: (detail) => `系统拒绝打开网络套接字（${detail}）。gomoku play 不需要网络。`,
    firewallNote: `如果别人看不到房间，请在防火墙放行 UDP ${FIREWALL_PORTS}，或运行 gomoku doctor。`,
    columns: ['房间', '房主', '玩法', '状态', '地址'],
    waiting: (players, seats) => `等待中 ${players}/${seats}`,
    playing: '对局中',
    private: '私密',
    watchers: (count) => `${count} 人观战`,
    youUpgrade: '版本较新：你需要升级',
    theyUpgrade: '版本较旧：对方需要升级',
    arcade: { maze: '迷宫竞速', tanks: '坦克', arena: '竞技场' },
    opened: '新开',
    changed: '变化',
    closed: '关闭',
    badAddress: (typed) => `“${typed}”不是 IPv4 地址。请写成 192.168.1.20 或 192.168.1.20:41900。`,
    badPort: (typed) => `“${typed}”里的端口必须是 1 到 65535 之间的数。`,
  },
);

export function networkProblemText(problem: NetworkProblem): string {
  const text = networkText();
  switch (problem.code) {
    case 'port-in-use':
      return text.portInUse(problem.port);
    case 'port-forbidden':
      return text.portForbidden(problem.port);
    case 'no-such-interface':
      return text.noSuchInterface(problem.name, problem.choices.join(', '));
    case 'no-network':
      return text.noNetwork(problem.detail);
  }
}

export function describeBadAddress(typed: string): string {
  return networkText()[parseTarget(typed).kind === 'bad-port' ? 'badPort' : 'badAddress'](typed);
}

/** A word from another machine is shown as it came unless we have our own for it. */
function wordFor(words: Readonly<Record<string, string>>, word: string | number): string {
  return (Object.hasOwn(words, word) && words[word]) || String(word);
}

/** Such as `renju · 15x15 · 5+3`. */
export function describeTerms({ game, details }: Pick<RoomDescription, 'game' | 'details'>): string {
  const { rules, openings } = gameText();
  const { rule, size, opening, clock } = details;
  return [
    rule === undefined ? wordFor(networkText().arcade, game) : wordFor(rules, rule),
    typeof size === 'number' ? `${size}x${size}` : size,
    opening !== undefined && opening !== 'free' && wordFor(openings, opening),
    clock,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function describeRoomState(room: ListedRoom): string {
  const text = networkText();
  if (!room.compatible) return room.version > PROTOCOL_VERSION ? text.youUpgrade : text.theyUpgrade;
  return [
    room.state === 'playing' ? text.playing : text.waiting(room.players, room.seats),
    room.private && text.private,
    room.watchers > 0 && text.watchers(room.watchers),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** One cell for each of `networkText().columns`. */
export function roomCells(room: ListedRoom): string[] {
  return [room.name, room.host, describeTerms(room), describeRoomState(room), formatAddress(room.address)];
}
