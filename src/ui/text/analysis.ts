import { translations } from './language.ts';

export const analysisText = translations(
  {
    toMove: (color: string, played: number) => `${color} to play move ${played + 1}`,
    winsNow: (color: string, point: string) => `${color} wins at once with ${point}.`,
    wins: (color: string, moves: number, point: string) => `${color} wins by force in ${moves} moves, with ${point}.`,
    loses: (color: string, moves: number, point: string) =>
      `${color} loses by force in ${moves} ${moves === 1 ? 'move' : 'moves'}; ${point} holds out longest.`,
    chances: (color: string, percent: string, point: string) =>
      `${color}'s best move is ${point}, with a ${percent} chance of winning.`,
    columns: ['', 'Move', 'Chances', 'Then'],
    winIn: (moves: number) => `win in ${moves}`,
    lossIn: (moves: number) => `loss in ${moves}`,
    effort: (depth: number, nodes: string, seconds: string) => `depth ${depth} · ${nodes} nodes · ${seconds} s`,
    over: (moves: number) => `The game is over after ${moves} moves. Choose an earlier position with --move.`,
    tooShort: (moves: number) => `The game ends at move ${moves}.`,
  },
  {
    toMove: (color, played) => `${color}下第 ${played + 1} 手`,
    winsNow: (color, point) => `${color}下 ${point} 即连成五子。`,
    wins: (color, moves, point) => `${color}从 ${point} 开始，${moves} 步必胜。`,
    loses: (color, moves, point) => `${color} ${moves} 步内必败，${point} 抵抗最久。`,
    chances: (color, percent, point) => `${color}的最佳着法是 ${point}，胜率 ${percent}。`,
    columns: ['', '着法', '胜率', '后续'],
    winIn: (moves) => `${moves} 步胜`,
    lossIn: (moves) => `${moves} 步负`,
    effort: (depth, nodes, seconds) => `深度 ${depth} · ${nodes} 节点 · ${seconds} 秒`,
    over: (moves) => `对局在第 ${moves} 手已经结束。请用 --move 选择更早的局面。`,
    tooShort: (moves) => `这局棋只有 ${moves} 手。`,
  },
);
