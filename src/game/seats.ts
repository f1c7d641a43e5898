export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

/** One value for each seat. */
export type BySeat<Value> = readonly [Value, Value];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function withSeat<Value>(values: BySeat<Value>, seat: Seat, value: Value): BySeat<Value> {
  return seat === 0 ? [value, values[1]] : [values[0], value];
}
