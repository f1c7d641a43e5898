import { constants } from 'node:os';
import { App, type AppOptions, type Ending } from './app.tsx';
import type { ScreenSource } from './context.ts';
import { tuneForDrawing } from './tuning.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/**
 * Takes over the terminal (check `hasTerminal` first) until the last screen is left. However it ends, the screens'
 * clean-ups have run and the terminal is as it was. Rejects with the error that a screen or anything else threw.
 */
export async function runApp(firstScreen: ScreenSource, options: AppOptions = {}): Promise<void> {
  tuneForDrawing();
  let app: App | undefined;
  const onError = (error: unknown): void => app?.end({ error });
  const onSignal = (signal: (typeof SIGNALS)[number]): void => {
    process.exitCode = 128 + constants.signals[signal];
    app?.quit();
  };
  const listen = (method: 'on' | 'off'): void => {
    for (const signal of SIGNALS) process[method](signal, onSignal);
    process[method]('uncaughtException', onError);
  };

  listen('on');
  const ending = await new Promise<Ending>((resolve) => {
    app = new App(options, resolve);
    app.push(firstScreen);
  }).finally(() => listen('off'));
  if ('error' in ending) throw ending.error;
  if (ending.farewell) process.stdout.write(`${ending.farewell}\n`);
}
