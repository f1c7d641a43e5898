import * as v from 'valibot';

/** The parts from which each game describes its world. Every list is bounded, since guests run what the host sends. */

export const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

export const count = upTo(2 ** 31);

export const listOf = <Item>(item: v.GenericSchema<unknown, Item>, most: number): v.GenericSchema<unknown, Item[]> =>
  v.pipe(v.array(item), v.maxLength(most));
