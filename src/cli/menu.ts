import type { Command } from 'commander';

export function menu(program: Command, _options: object): void {
  program.outputHelp();
}
