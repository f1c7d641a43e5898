import type { ArcadeEvent, Outcome } from '../../session/arcade/api.ts';
import { alignColumns } from '../report/columns.ts';
import { arcadeText } from './arcade.ts';
import { arcadeCommandText } from './arcade-commands.ts';
import { formatDuration } from './duration.ts';
import { describeEvent } from './events.ts';
import { translations } from './language.ts';

const text = translations(
  {
    start: (game: string, players: string) => `${game}: ${players}. Get ready…`,
    go: 'Go!',
    gap: ' ',
    destroyed: (name: string, by: string) => `${by} destroyed ${name}.`,
    fell: (name: string) => `${name} has fallen.`,
    saved: (path: string) => `Saved to ${path}.`,
    youWin: 'You win!',
    wins: (name: string) => `${name} wins.`,
    teamWins: (team: string) => `${team} wins.`,
    draw: 'A draw.',
    arrived: (seconds: string) => `Out in ${seconds} seconds.`,
    forfeit: 'The other runner left.',
    timeUp: 'Time is up.',
    run: (score: number, wave: number, time: string) => `Score ${score}: wave ${wave}, after ${time}.`,
    fallen: 'The run is over.',
    columns: { name: 'Player', team: 'Team', kills: 'Kills', falls: 'Falls', progress: 'Progress' },
  },
  {
    start: (game, players) => `${game}：${players}。准备…`,
    go: '开始！',
    gap: '',
    destroyed: (name, by) => `${by} 击毁了 ${name}。`,
    fell: (name) => `${name} 倒下了。`,
    saved: (path) => `已保存到 ${path}。`,
    youWin: '你赢了！',
    wins: (name) => `${name} 获胜。`,
    teamWins: (team) => `${team}获胜。`,
    draw: '平局。',
    arrived: (seconds) => `用时 ${seconds} 秒。`,
    forfeit: '对手离开了。',
    timeUp: '时间到。',
    run: (score, wave, time) => `得分 ${score}：第 ${wave} 波，用时 ${time}。`,
    fallen: '本轮结束。',
    columns: { name: '玩家', team: '队伍', kills: '击杀', falls: '阵亡', progress: '进度' },
  },
);

const named = (name: string | null): string => name ?? arcadeText().computer;

/** One line, for the member in seat `you`. */
export function describeOutcome(outcome: Outcome, you: number | null): string {
  const { reason, winners, standings, teams, score, wave, seconds } = outcome;
  const words = text();
  const sentences = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(words.gap);
  if (score !== undefined)
    return sentences(reason && words.fallen, words.run(score, wave ?? 0, formatDuration(seconds * 1000)));
  const youWon = standings.some(({ seat, name }) => seat === you && winners.includes(name ?? ''));
  if (!teams) {
    const verdict = winners.length !== 1 ? words.draw : youWon ? words.youWin : words.wins(winners[0] ?? '');
    return sentences(verdict, reason === 'forfeit' ? words.forfeit : words.arrived(seconds.toFixed(2)));
  }
  const { red, blue } = arcadeText().teams;
  const verdict =
    teams.red === teams.blue ? words.draw : youWon ? words.youWin : words.teamWins(teams.red > teams.blue ? red : blue);
  return sentences(reason === 'time' && words.timeUp, verdict, `${red} ${teams.red} : ${teams.blue} ${blue}`);
}

/** A heading, then a row for each standing. */
export function standingRows({ standings }: Outcome): string[] {
  const { columns } = text();
  const shown = (['team', 'kills', 'falls', 'progress'] as const).filter((key) => standings[0]?.[key] !== undefined);
  const rows = standings.map((standing) => {
    const cells = {
      ...standing,
      team: standing.team && arcadeText().teams[standing.team],
      progress: `${standing.progress}%`,
    };
    return [named(standing.name), ...shown.map((key) => String(cells[key]))];
  });
  const numbers = shown.flatMap((key, column) => (key === 'team' ? [] : [column + 1]));
  return alignColumns([[columns.name, ...shown.map((key) => columns[key])], ...rows], numbers);
}

export function describeArcadeEvent(event: ArcadeEvent, you: number | null = null): string {
  switch (event.event) {
    case 'start':
      return text().start(arcadeCommandText().games[event.game], event.players.filter(Boolean).join(', '));
    case 'go':
      return text().go;
    case 'destroyed':
      return text().destroyed(named(event.name), named(event.by));
    case 'fell':
      return text().fell(named(event.name));
    case 'wave':
      return arcadeText().arena.wave(event.wave);
    case 'saved':
      return text().saved(event.path);
    case 'end':
      return [describeOutcome(event, you), ...standingRows(event)].join('\n');
    default:
      return describeEvent(event);
  }
}
