import { MAX_OFFER_COUNT } from '../../board/opening-steps.ts';
import { MAX_CHAT_LENGTH } from '../../room/limits.ts';
import type { Closure, RoomRefusal } from '../../room/view.ts';
import type { SessionErrorCode } from '../../session/api.ts';
import { translations } from './language.ts';

/** A wording takes the point or the cause that the error is about. */
type Wordings = Record<SessionErrorCode | RoomRefusal, string | ((about: string) => string)>;

const refusals = translations<Wordings>(
  {
    'game-over': 'The game is over.',
    'off-board': (point) => `${point} is off the board.`,
    'point-taken': (point) => `${point} is taken.`,
    'no-pass': 'Only renju allows a pass, once the opening and the first three moves are over.',
    overline: (point) => `${point} is forbidden to Black: it makes six or more in a row.`,
    'double-four': (point) => `${point} is forbidden to Black: it makes two fours.`,
    'double-three': (point) => `${point} is forbidden to Black: it makes two open threes.`,
    'wrong-step': 'That is not what the game asks for at this step.',
    'outside-zone': (point) => `The opening does not allow this stone on ${point}.`,
    'symmetric-offer': (point) => `${point} is symmetric to a move that you have offered.`,
    'not-offered': (point) => `${point} is not one of the offered moves.`,
    'bad-count': `Name a number from 1 to ${MAX_OFFER_COUNT}.`,
    'not-your-turn': 'It is not your turn.',
    crossed: 'The position changed before that arrived, so it was not done.',
    'nothing-to-undo': 'You have no move to take back.',
    'offer-open': 'An offer is already waiting for its answer.',
    'offer-too-soon': 'You asked a moment ago. Play a few moves first.',
    'no-offer': 'There is nothing to answer.',
    'time-remains': 'That clock has not run out.',
    'no-game': 'No game has started. Both players must be /ready.',
    offline: 'That works only in a room on the LAN.',
    'no-hints-online': 'There are no hints in a LAN game.',
    'nobody-away': 'Your opponent is here.',
    'claim-too-soon': 'You can claim the win once your opponent has been away for a minute.',
    'claim-refused': 'The claim was refused: your opponent had not been away that long.',
    'house-plays': 'The house player has this seat.',
    'save-failed': (cause) => `The game could not be saved, but play goes on. ${cause}`,
    'save-damaged': (path) => `${path} is missing or damaged, so the game goes on in a new file.`,
    'journal-repaired': (path) =>
      `The save was damaged, so the game goes on from what could be read. On the LAN, missing moves come back with your opponent. The damaged file is kept as ${path}`,
    'engine-failed': (cause) => `${cause} The game is kept: /retry asks the engine again.`,
    'not-in-room': 'You are not in the room yet.',
    'not-a-player': 'You are watching. /sit takes a seat when one is free.',
    'game-in-progress': 'A game is in progress.',
    'no-free-seat': 'No seat is free.',
    'host-keeps-seat': 'The host cannot leave their seat. /quit closes the room.',
    'not-host': 'Only the host can do that.',
    'no-such-member': 'Nobody else here has that name.',
    'still-playing': 'Your opponent can be removed once the game is over and they have the result. /mute works now.',
    'nobody-knocking': 'Nobody is knocking under that name.',
    'chat-too-long': `A message can have ${MAX_CHAT_LENGTH} characters at most.`,
    'too-fast': 'Too fast. Wait a moment and send it again.',
  },
  {
    'game-over': '对局已经结束。',
    'off-board': (point) => `${point} 不在棋盘上。`,
    'point-taken': (point) => `${point} 已经有棋子了。`,
    'no-pass': '只有连珠可以停一手，而且要在开局和前三手之后。',
    overline: (point) => `${point} 是黑方禁手：长连。`,
    'double-four': (point) => `${point} 是黑方禁手：四四。`,
    'double-three': (point) => `${point} 是黑方禁手：三三。`,
    'wrong-step': '这一步要做的不是这个。',
    'outside-zone': (point) => `开局规则不允许这一手下在 ${point}。`,
    'symmetric-offer': (point) => `${point} 与你已给出的打点对称。`,
    'not-offered': (point) => `${point} 不是给出的打点。`,
    'bad-count': `请给出 1 到 ${MAX_OFFER_COUNT} 之间的数。`,
    'not-your-turn': '还没轮到你。',
    crossed: '指令送达前局面已经变化，所以没有执行。',
    'nothing-to-undo': '你没有可以悔的棋。',
    'offer-open': '已有一个请求在等待答复。',
    'offer-too-soon': '你刚刚请求过，请先下几手。',
    'no-offer': '没有需要答复的请求。',
    'time-remains': '对方还没有超时。',
    'no-game': '对局还没开始，双方都要先 /ready。',
    offline: '这只能在局域网房间里使用。',
    'no-hints-online': '局域网对局不提供提示。',
    'nobody-away': '对手在线。',
    'claim-too-soon': '对手离开满一分钟后才能申请获胜。',
    'claim-refused': '申请被拒绝：对手离开的时间没有那么长。',
    'house-plays': '这个座位由电脑擂主来下。',
    'save-failed': (cause) => `对局无法保存，但可以继续下。${cause}`,
    'save-damaged': (path) => `${path} 已丢失或损坏，对局将另存为新文件。`,
    'journal-repaired': (path) =>
      `存档已损坏，对局从能读出的部分继续。局域网对局缺少的棋步会在对手回来后补上。损坏的文件保留为 ${path}`,
    'engine-failed': (cause) => `${cause}对局已保留：用 /retry 让引擎再试一次。`,
    'not-in-room': '你还没有进入房间。',
    'not-a-player': '你正在观战。有空位时可用 /sit 入座。',
    'game-in-progress': '对局正在进行。',
    'no-free-seat': '没有空位。',
    'host-keeps-seat': '房主不能离座。/quit 会关闭房间。',
    'not-host': '只有房主可以这样做。',
    'no-such-member': '这里没有别人叫这个名字。',
    'still-playing': '对局结束且对手收到结果后，才能把对手请出房间。现在可以用 /mute 屏蔽。',
    'nobody-knocking': '没有叫这个名字的人在敲门。',
    'chat-too-long': `一条消息最多 ${MAX_CHAT_LENGTH} 个字符。`,
    'too-fast': '太快了，请稍等再发。',
  },
);

export function describeRefusal(code: SessionErrorCode | RoomRefusal, about = ''): string {
  const wording = refusals()[code];
  return typeof wording === 'string' ? wording : wording(about);
}

const closures = translations(
  {
    reasons: {
      full: 'The room is full: its seats are taken. You can watch instead.',
      crowded: 'The room cannot hold any more people.',
      denied: 'The host did not let you in.',
      removed: 'The host removed you from the room.',
      flooding: 'You were put out of the room for sending too much.',
      replaced: 'Your seat was resumed somewhere else.',
      'host-left': 'The host closed the room.',
      left: 'You left the room.',
      'no-answer': 'No room answers there: it is closed, or a firewall is in the way. Try gomoku doctor.',
      'host-lost': 'The host no longer answers.',
      'bad-host': 'The host sent a move that is illegal or that you never made. Your game is saved as it was.',
      'other-game': 'That room plays another game.',
    } satisfies Record<Exclude<Closure['reason'], 'version'>, string>,
    upgradeYou: (versions: string) => `The other side has a newer gomoku (${versions}). You must upgrade.`,
    upgradeThem: (versions: string) => `The other side has an older gomoku (${versions}). They must upgrade.`,
    versions: (ours: number, theirs: number) => `protocol ${theirs}; yours is ${ours}`,
  },
  {
    reasons: {
      full: '房间已满，没有空位。你可以观战。',
      crowded: '房间人数已达上限。',
      denied: '房主没有让你进入。',
      removed: '房主把你请出了房间。',
      flooding: '你发送得太多，被请出了房间。',
      replaced: '你的座位已在别处恢复。',
      'host-left': '房主关闭了房间。',
      left: '你已离开房间。',
      'no-answer': '那里没有房间应答：房间已关闭，或被防火墙挡住。可运行 gomoku doctor 检查。',
      'host-lost': '房主不再应答。',
      'bad-host': '房主发来了违规的或并非你下的棋。你的对局已按原样保存。',
      'other-game': '那个房间玩的是别的游戏。',
    },
    upgradeYou: (versions) => `对方的 gomoku 较新（${versions}），你需要升级。`,
    upgradeThem: (versions) => `对方的 gomoku 较旧（${versions}），对方需要升级。`,
    versions: (ours, theirs) => `协议 ${theirs}，你的是 ${ours}`,
  },
);

export function describeClosure(closure: Closure): string {
  const text = closures();
  if (closure.reason !== 'version') return text.reasons[closure.reason];
  const { ours, theirs } = closure;
  return (ours < theirs ? text.upgradeYou : text.upgradeThem)(text.versions(ours, theirs));
}
