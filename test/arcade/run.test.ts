import { expect, test } from 'vitest';
import { MAZE, newMaze } from '../../src/arcade/maze/referee.ts';
import { Run } from '../../src/room/live/run.ts';

/** The ticks in three seconds, when the program can attend to a timer only every `busyMs`. */
function ticksWhenBusy(busyMs: number) {
  let [now, ticks] = [0, 0];
  let timer: () => void;
  const clock = {
    now: () => now,
    after: (_ms, run) => {
      timer = run;
      return () => {};
    },
  };
  new Run(MAZE, newMaze(1), clock, { changed: () => ticks++, ended: () => {} }).start();
  for (now = busyMs; now <= 3000; now += busyMs) timer();
  return ticks;
}

test.each([50, 75, 150])('the world keeps its pace while each frame takes %i ms to draw', (busyMs) => {
  expect(ticksWhenBusy(busyMs)).toBe(60);
});

test('the time of a long stall is dropped', () => {
  expect(ticksWhenBusy(3000)).toBe(1);
});
