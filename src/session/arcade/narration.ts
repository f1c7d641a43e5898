import { RULES, type World } from '../../arcade/games.ts';
import type { Names } from '../../room/live/live.ts';
import type { ArcadeEvent, Outcome } from './api.ts';

export function newsBetween(before: World, after: World, names: Names): ArcadeEvent[] {
  const nameOf = (seat: number): string | null => names[seat] ?? null;
  return RULES[after.game].news(before, after).map((news) => {
    if (news.event === 'wave') return news;
    const name = nameOf(news.seat);
    return news.event === 'fell' ? { event: 'fell', name } : { event: 'destroyed', name, by: nameOf(news.by) };
  });
}

export function outcomeOf(world: World, names: Names): Outcome {
  const rules = RULES[world.game];
  const { standings, ...summary } = rules.summary(world);
  return {
    winners: (rules.winners(world) ?? []).map((seat) => names[seat] ?? ''),
    ...summary,
    standings: standings.map((standing) => ({ name: names[standing.seat] ?? null, ...standing })),
  };
}
