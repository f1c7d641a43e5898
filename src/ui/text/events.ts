import type { OfferKind } from '../../game/state.ts';
import type { SessionEvent } from '../../session/api.ts';
import { describeFailure } from './failures.ts';
import { describeResult, describeSetup, describeStep, gameText } from './game.ts';
import { translations } from './language.ts';
import { describeClosure, describeRefusal } from './refusals.ts';

const eventText = translations(
  {
    hosting: (room: string, where: string) => `Hosting ${room} at ${where}.`,
    searching: (room: string) => (room ? `Looking for ${room}…` : 'Looking for a room…'),
    knocking: 'The room is private. Waiting for the host to let you in…',
    youJoined: {
      player: (name: string) => `You are in, as ${name}.`,
      spectator: (name: string) => `You are watching, as ${name}.`,
    },
    joined: { player: (name: string) => `${name} joined.`, spectator: (name: string) => `${name} is watching.` },
    left: (name: string) => `${name} left.`,
    away: (name: string) => `${name} is away.`,
    back: (name: string) => `${name} is back.`,
    sat: (name: string) => `${name} took a seat.`,
    stood: (name: string) => `${name} gave up their seat.`,
    muted: (name: string) => `${name} is muted.`,
    unmuted: (name: string) => `${name} is no longer muted.`,
    ready: (name: string) => `${name} is ready.`,
    rematch: (name: string) => `${name} wants a rematch.`,
    unready: (name: string) => `${name} is not ready.`,
    knock: (name: string, address: string) => `${name} (${address}) knocks: /admit or /deny.`,
    mismatch: (address: string, why: string) => `Someone at ${address} could not join. ${why}`,
    start: (black: string, white: string, setup: string) => `${black} (Black) against ${white} (White): ${setup}.`,
    youAre: (color: string) => ` You are ${color}.`,
    sync: (moves: string) => `The game so far: ${moves || 'no moves'}`,
    theirStep: (name: string) => `${name} has the next step of the opening.`,
    chose: (name: string, color: string) => `${name} takes ${color}.`,
    branched: {
      'add-two': (name: string) => `${name} adds two stones.`,
      'offer-ten': (name: string) => `${name} offers ten fifth moves.`,
    },
    counted: (name: string, count: number) => `${name} asks for fifth moves: ${count}.`,
    proposed: (name: string, point: string) => `${name} offers ${point}.`,
    kinds: { undo: 'a takeback', draw: 'a draw' } satisfies Record<OfferKind, string>,
    offer: (name: string, kind: string) => `${name} asks for ${kind}.`,
    accepted: (name: string, kind: string) => `${name} agrees to ${kind}.`,
    declined: (name: string, kind: string) => `${name} declines ${kind}.`,
    queued: 'That will be delivered when the host is back.',
    restored: (name: string) => `Your save had lost the end of the game, and ${name}'s copy has restored it.`,
    dropped: (typed: string) => ` What you played without it is taken back: ${typed}`,
    claimable: (name: string) => `${name} is still away. Keep waiting, or /claim the win.`,
    hint: (hint: string) => `Hint: ${hint}`,
    pass: 'passes',
  },
  {
    hosting: (room, where) => `房间 ${room} 已开设，地址 ${where}。`,
    searching: (room) => (room ? `正在寻找 ${room}…` : '正在寻找房间…'),
    knocking: '这是私人房间，正在等房主同意…',
    youJoined: { player: (name) => `你已进入房间，昵称 ${name}。`, spectator: (name) => `你正在观战，昵称 ${name}。` },
    joined: { player: (name) => `${name} 加入了。`, spectator: (name) => `${name} 来观战了。` },
    left: (name) => `${name} 离开了。`,
    away: (name) => `${name} 暂时掉线。`,
    back: (name) => `${name} 回来了。`,
    sat: (name) => `${name} 入座了。`,
    stood: (name) => `${name} 让出了座位。`,
    muted: (name) => `已屏蔽 ${name}。`,
    unmuted: (name) => `已取消屏蔽 ${name}。`,
    ready: (name) => `${name} 准备好了。`,
    rematch: (name) => `${name} 想再来一局。`,
    unready: (name) => `${name} 取消了准备。`,
    knock: (name, address) => `${name}（${address}）在敲门：/admit 同意，/deny 拒绝。`,
    mismatch: (address, why) => `${address} 上有人无法加入。${why}`,
    start: (black, white, setup) => `${black}（黑）对 ${white}（白）：${setup}。`,
    youAre: (color) => `你是${color}。`,
    sync: (moves) => `目前的棋谱：${moves || '还没有落子'}`,
    theirStep: (name) => `开局的下一步由 ${name} 来走。`,
    chose: (name, color) => `${name} 选择了${color}。`,
    branched: { 'add-two': (name) => `${name} 再下两子。`, 'offer-ten': (name) => `${name} 将给出十个打点。` },
    counted: (name, count) => `${name} 要求 ${count} 个打点。`,
    proposed: (name, point) => `${name} 给出打点 ${point}。`,
    kinds: { undo: '悔棋', draw: '和棋' },
    offer: (name, kind) => `${name} 请求${kind}。`,
    accepted: (name, kind) => `${name} 同意${kind}。`,
    declined: (name, kind) => `${name} 拒绝${kind}。`,
    queued: '房主回来后会自动送达。',
    restored: (name) => `你的存档丢失了最后几步，已从 ${name} 的副本恢复。`,
    dropped: (typed) => `你在此期间的操作已撤回：${typed}`,
    claimable: (name) => `${name} 仍未回来。可以继续等，或用 /claim 申请获胜。`,
    hint: (hint) => `提示：${hint}`,
    pass: '停一手',
  },
);

/** One line for a person to read. */
export function describeEvent(event: SessionEvent): string {
  const text = eventText();
  const { colors } = gameText();
  switch (event.event) {
    case 'hosting':
      return text.hosting(event.room, event.addresses.map((address) => `${address}:${event.port}`).join(', '));
    case 'searching':
      return text.searching(event.room);
    case 'knocking':
    case 'queued':
      return text[event.event];
    case 'joined':
      return (event.you ? text.youJoined : text.joined)[event.role](event.name);
    case 'left':
    case 'away':
    case 'back':
    case 'sat':
    case 'stood':
    case 'muted':
    case 'unmuted':
    case 'claimable':
      return text[event.event](event.name);
    case 'restored':
      return text.restored(event.name) + (event.dropped.length > 0 ? text.dropped(event.dropped.join(' ')) : '');
    case 'ready':
      return (event.ready ? (event.again ? text.rematch : text.ready) : text.unready)(event.name);
    case 'chat':
      return `${event.from}: ${event.text}`;
    case 'knock':
      return text.knock(event.name, event.address);
    case 'mismatch':
      return text.mismatch(event.address, describeClosure({ ...event, reason: 'version' }));
    case 'closed':
      return describeClosure(event);
    case 'start':
      return (
        text.start(event.black, event.white, describeSetup(event)) + (event.you ? text.youAre(colors[event.you]) : '')
      );
    case 'move':
      return `${event.ply}. ${colors[event.color]} ${event.point === 'pass' ? text.pass : event.point}`;
    case 'sync':
      return text.sync(event.moves.join(' '));
    case 'step':
      return event.yours ? describeStep(event, event.stone) : text.theirStep(event.name);
    case 'chose':
      return text.chose(event.name, colors[event.color]) + (event.you ? text.youAre(colors[event.you]) : '');
    case 'branched':
      return text.branched[event.branch](event.name);
    case 'counted':
      return text.counted(event.name, event.count);
    case 'proposed':
      return text.proposed(event.name, event.point);
    case 'offer':
    case 'accepted':
    case 'declined':
      return text[event.event](event.from, text.kinds[event.kind]);
    case 'hint':
      return text.hint(event.hint);
    case 'end':
      return [describeResult(event), ...event.line].join(' ');
    case 'error':
      return describeRefusal(
        event.code,
        'cause' in event ? describeFailure(event.cause) : 'point' in event ? event.point : '',
      );
  }
}
