import type { Command } from 'commander';
import type { AppOptions } from '../ui/shell/app.tsx';
import { hasTerminal } from '../ui/terminal/available.ts';

/** With no terminal there can be no menu, so the commands are listed. */
export async function menu(program: Command, options: AppOptions): Promise<void> {
  if (!hasTerminal()) return program.outputHelp();
  const name = options.name === undefined ? undefined : await (await import('./session.ts')).nicknameFrom(options);
  await (await import('../ui/launch.tsx')).showMenu({ ...options, name });
}
