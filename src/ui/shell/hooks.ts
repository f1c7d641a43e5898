import { type DOMElement, measureElement } from 'ink';
import { type RefObject, useEffect, useReducer, useRef, useState } from 'react';
import type { Input, Key, Mouse } from '../terminal/input.ts';
import { useActive, useShell, useSurroundings } from './context.ts';
import type { InputHandler } from './input-router.ts';

let nextRank = 1;

/** The handler of this render. Unlike `useEffectEvent` it gives React nothing to commit, so Ink draws no frame. */
export function useLatest<Value>(value: Value): RefObject<Value> {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

function useHandler(handle: InputHandler, rank: number): void {
  const { router } = useSurroundings();
  const active = useActive();
  const latest = useLatest(handle);
  useEffect(
    () => (active ? router.add(rank, (input) => latest.current(input)) : undefined),
    [router, active, rank, latest],
  );
}

/** Children and later arrivals are asked before their parents, and a `fallback` after everyone. */
export function useInputs(handle: InputHandler, fallback = false): void {
  const [rank] = useState(() => (fallback ? 0 : nextRank++));
  useHandler(handle, rank);
}

/** Sees every input first, and uses none. */
export function useInputWatcher(watch: (input: Input) => void): void {
  useHandler((input) => void watch(input), Number.MAX_SAFE_INTEGER);
}

/** One key a call, and each call sees the state that the last one set. Return true for a key that you used. */
export function useKeys(handle: (key: Key) => unknown): void {
  useInputs((input) => input.type === 'key' && handle(input.key));
}

/** Runs the action that is listed for a key. An entry that is false or undefined leaves the key to others. */
export function useKeyMap(actions: Readonly<Record<Key, (() => unknown) | false | undefined>>): void {
  useKeys((key) => {
    const action = actions[key];
    if (action) action();
    return Boolean(action);
  });
}

/** The mouse, counted from the top left of `box`. `inside` is false when it is elsewhere. */
export function useMouse(box: RefObject<DOMElement | null>, handle: (mouse: Mouse, inside: boolean) => unknown): void {
  useInputs((input) => {
    if (input.type !== 'mouse' || !box.current) return false;
    const area = measureElement(box.current);
    const [x, y] = [input.x - area.x, input.y - area.y];
    return handle({ kind: input.kind, x, y }, x >= 0 && y >= 0 && x < area.width && y < area.height);
  });
}

/** A click on one of `items`, which `box` shows a row each. */
export function useRowClick<Item>(
  box: RefObject<DOMElement | null>,
  items: readonly Item[],
  pick: (item: Item) => void,
): void {
  useMouse(box, ({ kind, y }, inside) => {
    const item = inside && kind === 'click' ? items[y] : undefined;
    if (item !== undefined) pick(item);
    return item !== undefined;
  });
}

/** The wheel, wherever the mouse is: -1 for up and 1 for down. Others still hear it. */
export function useWheel(turn: (by: -1 | 1) => void): void {
  useInputs((input) => {
    if (input.type === 'mouse' && input.kind.startsWith('wheel')) turn(input.kind === 'wheel-up' ? -1 : 1);
  });
}

/** Runs when the screen goes, by whatever way, and the program waits for it. */
export function useCleanup(close: () => unknown): void {
  const shell = useShell();
  const latest = useLatest(close);
  useEffect(() => () => shell.waitFor(Promise.resolve(latest.current())), [shell, latest]);
}

export interface Store<View> {
  view(): View;
  subscribe(listener: () => void): () => void;
}

/** Like `useSyncExternalStore`, but it draws only while on top, after the network's turn, and once for many changes. */
export function useStore<View>(store: Store<View>): View {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const view = store.view();
  const drawn = useLatest(view);
  const active = useActive();
  useEffect(() => {
    if (!active) return undefined;
    if (store.view() !== drawn.current) redraw();
    return store.subscribe(redraw);
  }, [store, drawn, active]);
  const shell = useShell();
  useEffect(() => shell.present());
  return view;
}

/** Draws the component again every `ms` while it is on top. Null stops it. */
export function useTicker(ms: number | null): number {
  const [ticks, tick] = useReducer((count: number) => count + 1, 0);
  const active = useActive();
  useEffect(() => {
    if (ms === null || !active) return undefined;
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  }, [ms, active]);
  return ticks;
}

/** True once `key` has stayed the same for `ms`. */
export function useAfter(ms: number, key: unknown = null): boolean {
  const [passed, setPassed] = useState<{ readonly key: unknown } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setPassed({ key }), ms);
    return () => clearTimeout(timer);
  }, [ms, key]);
  return passed !== null && passed.key === key;
}
