import * as v from 'valibot';
import { fighterFields } from '../bodies.ts';
import { count, listOf, upTo } from '../schemas.ts';
import { battleFields } from '../shots.ts';

export const TEAMS = ['red', 'blue'] as const;
/** The seats from here on are the computer's. */
export const TANK_SEATS = 8;
export const ARMOUR = 2;

const tankSchema = v.object({
  ...fighterFields,
  team: v.picklist([0, 1]),
  /** Ticks until a wreck may rejoin. */
  repair: count,
  destroyedBy: upTo(15),
});

export const tanksWorldSchema = v.object({
  game: v.literal('tanks'),
  ...battleFields,
  tanks: listOf(tankSchema, TANK_SEATS),
  scores: v.tuple([count, count]),
  limits: v.object({ score: count, ticks: count }),
});

export type Tank = v.InferOutput<typeof tankSchema>;
export type Team = Tank['team'];
export type TanksWorld = v.InferOutput<typeof tanksWorldSchema>;

export const isComputer = ({ seat }: { readonly seat: number }): boolean => seat >= TANK_SEATS;
