import * as v from 'valibot';
import { COLORS } from '../board/grid.ts';
import { OPENINGS, openingSuits } from '../board/opening-steps.ts';
import { GRID_CELLS, MAX_SIZE, MIN_SIZE } from '../board/point.ts';
import { RULES } from '../board/rules.ts';
import { type GameSetup, MAX_CLOCK_MINUTES, MAX_INCREMENT_SECONDS } from './setup.ts';
import { OFFER_KINDS } from './state.ts';

const between = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const pointSchema = between(0, GRID_CELLS - 1);

const actionSchema = v.variant('type', [
  v.object({ type: v.literal('move'), point: pointSchema }),
  v.object({ type: v.literal('choose'), color: v.picklist(COLORS) }),
  v.object({ type: v.literal('branch') }),
  v.object({ type: v.literal('count'), count: between(0) }),
]);

const turn = between(0);

export const commandSchema = v.variant('type', [
  /** `madeAt` is the game time on the player's own machine. */
  v.object({ type: v.literal('act'), action: actionSchema, turn, madeAt: between(0) }),
  v.object({ type: v.picklist(['offer', 'accept', 'decline']), kind: v.picklist(OFFER_KINDS), turn }),
  /** `flag` says that the mover's time is up; `claim`, that the opponent stayed away. */
  v.object({ type: v.picklist(['resign', 'flag', 'claim']) }),
]);

export type GameCommand = v.InferOutput<typeof commandSchema>;

export const setupSchema: v.GenericSchema<GameSetup> = v.pipe(
  v.object({
    rule: v.picklist(RULES),
    size: between(MIN_SIZE, MAX_SIZE),
    opening: v.picklist(OPENINGS),
    clock: v.nullable(
      v.object({
        baseMs: between(1, MAX_CLOCK_MINUTES * 60_000),
        incrementMs: between(0, MAX_INCREMENT_SECONDS * 1000),
      }),
    ),
  }),
  v.check(({ opening, rule }) => openingSuits(opening, rule)),
);
