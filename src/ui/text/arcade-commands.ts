import { type GameName, TANKS_SECONDS } from '../../arcade/names.ts';
import { translations } from './language.ts';

/** For `gomoku --help` and lists of rooms, which must load nothing else of the arcade. */
export const arcadeCommandText = translations(
  {
    games: { maze: 'Maze race', tanks: 'Tanks', arena: 'Arena' } satisfies Record<GameName, string>,
    arcade: 'play a real-time side game: maze, tanks or arena',
    game: 'maze, tanks or arena; without it, a menu',
    badGame: 'Choose one of maze, tanks, arena.',
    join: 'join a room of that game instead of hosting one',
    seed: 'play the same maze, field or waves again',
    score: 'tanks: the score that wins (default: 10 to 25, by team size)',
    seconds: `tanks: the length of a round (default ${TANKS_SECONDS})`,
    solo: 'arena: play alone, with no network',
    map: 'arena: a text file of 0 for floor and 1 for wall',
    continue: 'arena: go on with a saved run (default: the latest)',
    replay: 'arena: watch a saved run (default: the latest)',
    needsGame: 'Name a game: gomoku arcade maze, tanks or arena.',
    wrongGame: (option: string, game: string) => `${option} goes with gomoku arcade ${game}.`,
  },
  {
    games: { maze: '迷宫竞速', tanks: '坦克大战', arena: '竞技场' },
    arcade: '玩实时小游戏：迷宫、坦克或竞技场',
    game: 'maze、tanks 或 arena；不填则显示菜单',
    badGame: '可选值：maze、tanks、arena。',
    join: '加入该游戏的房间，而不是自己开房',
    seed: '重玩同一个迷宫、战场或同样的敌人',
    score: 'tanks：获胜所需的分数（默认按队伍人数，10 到 25）',
    seconds: `tanks：每局的秒数（默认 ${TANKS_SECONDS}）`,
    solo: 'arena：单人游戏，不联网',
    map: 'arena：地图文本文件，0 是地面，1 是墙',
    continue: 'arena：继续保存的进度（默认为最近一次）',
    replay: 'arena：观看回放（默认为最近一次）',
    needsGame: '请指定游戏：gomoku arcade maze、tanks 或 arena。',
    wrongGame: (option, game) => `${option} 只用于 gomoku arcade ${game}。`,
  },
);
