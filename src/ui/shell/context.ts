import { createContext, type ReactElement, use, useMemo } from 'react';
import type { Settings } from '../../settings/file.ts';
import type { Look } from '../look/look.ts';
import type { InputRouter } from './input-router.ts';

/** Give a promise to load a screen only when it is opened. Keys wait for it, and a rejection becomes a notice. */
export type ScreenSource = ReactElement | Promise<ReactElement>;

/** What a screen can ask of the program around it. The object never changes. */
export interface Shell {
  /** The screen beneath keeps its state and effects, but gets no input. */
  push(screen: ScreenSource): void;
  replace(screen: ScreenSource): void;
  /** Going back from the first screen quits. */
  back(): void;
  /** `farewell` is printed once the terminal is given back. */
  quit(farewell?: string): void;
  /** A message above the key hints, on whichever screen is on top, until the next key. */
  notify(message: string): void;
  /** Unless the user has turned it off. */
  bell(): void;
  /** Shows the latest changes now, where Ink would wait for its next frame. */
  present(): void;
  updateSettings(change: Partial<Settings>): void;
  /** The program does not end before this has. */
  waitFor(work: Promise<unknown>): void;
  /** Resolves when all such work has ended, as the closing of a game that was just left. */
  settled(): Promise<void>;
  /** From `--interface` and `--log`, for every screen that opens a socket. */
  readonly network: { readonly interface?: string; readonly log?: string };
}

export interface Surroundings {
  readonly shell: Shell;
  readonly router: InputRouter;
  readonly look: Look;
  readonly settings: Settings;
  readonly firstRun: boolean;
  readonly columns: number;
  readonly rows: number;
}

export const SurroundingsContext = createContext<Surroundings | null>(null);
export const NoticeContext = createContext<string | null>(null);
/** False in a screen that another covers. */
export const ActiveContext = createContext(true);

export function useSurroundings(): Surroundings {
  const surroundings = use(SurroundingsContext);
  if (!surroundings) throw new Error('Screens run inside runApp.');
  return surroundings;
}

export const useShell = (): Shell => useSurroundings().shell;
export const useLook = (): Look => useSurroundings().look;
export const useSettings = (): Settings => useSurroundings().settings;
export const useActive = (): boolean => use(ActiveContext);

/** Who you are on the network, and how to reach it. */
export function useLanOptions(): Shell['network'] & { readonly name: string } {
  const { shell, settings } = useSurroundings();
  return useMemo(() => ({ ...shell.network, name: settings.nickname }), [shell, settings.nickname]);
}
