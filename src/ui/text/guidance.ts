import { translations } from './language.ts';

/** What the full screen shows by its layout, in words for line mode. */
export const guidanceText = translations(
  {
    ready: 'Type /ready to play. /help lists the commands.',
    answer: '/accept or /decline.',
    rematch: '/rematch plays again.',
    offered: (points: string) => `On offer: ${points}.`,
    suspended: 'The game is saved. gomoku resume goes on with it.',
    otherRoom: (room: string, address: string) => `${room} is waiting too. To play there: gomoku join ${address}`,
    noPlace: 'Still looking. These rooms are open:',
    noMove: (most: number) => `Give a move number from 0 to ${most}.`,
    afterMove: (move: number, moves: number) => `After move ${move} of ${moves}.`,
    rooms: { opened: (room: string) => `Room: ${room}`, closed: (name: string) => `The room ${name} has closed.` },
    noRoom: 'There is no such room. /rooms lists them.',
    help: { rooms: 'list the rooms', join: 'play in a room', watch: 'watch a room' },
  },
  {
    ready: '输入 /ready 开始对局，/help 列出命令。',
    answer: '/accept 同意，/decline 拒绝。',
    rematch: '/rematch 再来一局。',
    offered: (points) => `已给出的打点：${points}。`,
    suspended: '对局已保存，用 gomoku resume 可以继续。',
    otherRoom: (room, address) => `${room} 也在等人。要去那里下棋：gomoku join ${address}`,
    noPlace: '仍在寻找。现有的房间：',
    noMove: (most) => `请给出 0 到 ${most} 之间的手数。`,
    afterMove: (move, moves) => `第 ${move} 手之后，共 ${moves} 手。`,
    rooms: { opened: (room) => `房间：${room}`, closed: (name) => `房间 ${name} 已关闭。` },
    noRoom: '没有这样的房间。/rooms 列出所有房间。',
    help: { rooms: '列出房间', join: '进入房间对局', watch: '进入房间观战' },
  },
);
