import { setTimeout as sleep } from 'node:timers/promises';
import type { Input } from '../../src/arcade/input.ts';
import type { LineProcess } from '../support/line-process.ts';
import { inputsFor } from './players.ts';

const GLANCE_MS = 100;
const MOST_GLANCES = 900;
const GLANCES_TO_SHOW = 8;

export const orderOf = ({ type, direction }: Input) =>
  type === 'move' && !direction ? 'stop' : `${type} ${direction ?? ''}`;

const KEYS = {
  move: { n: 'w', ne: 'e', e: 'd', se: 'c', s: 's', sw: 'z', w: 'a', nw: 'q', null: 'x' },
  fire: { n: 'i', ne: 'o', e: 'l', se: '.', s: 'k', sw: 'm', w: 'j', nw: 'u', null: ' ' },
};
export const keyOf = ({ type, direction }: Input) => KEYS[type][direction];

export async function look(member: LineProcess) {
  const seen = member.events.length;
  return member.type('/look').until(() => member.events.slice(seen).find(({ event }) => event === 'world'));
}

/** Plays a seat at a person's pace, on what `eyes` sees, until that member is told `until`. */
export async function steer(eyes: LineProcess, seat: number, press: (input: Input) => void, until = 'end') {
  await eyes.waitFor({ event: 'go' });
  let [lastView, sameViews] = ['', 0];
  for (let glance = 0; glance < MOST_GLANCES && eyes.heard(until).length === 0; glance++) {
    const { world } = await look(eyes);
    const view = JSON.stringify(world.runners?.[seat] ?? world);
    sameViews = view === lastView ? sameViews + 1 : 0;
    lastView = view;
    // A key that is pressed again before it has shown would run past the next turn.
    if (sameViews % GLANCES_TO_SHOW === 0) for (const input of inputsFor(world, seat)) press(input);
    await sleep(GLANCE_MS);
  }
}
