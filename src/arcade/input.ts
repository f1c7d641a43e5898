import * as v from 'valibot';
import { directionSchema } from './grid.ts';

/**
 * A terminal reports no key release, so an input is an order that lasts: a `move` goes on until the next one.
 * With no direction `move` stops, and `fire` leaves the aim to the game.
 */
export const inputSchema = v.object({ type: v.picklist(['move', 'fire']), direction: v.nullable(directionSchema) });

export type Input = Readonly<v.InferOutput<typeof inputSchema>>;
