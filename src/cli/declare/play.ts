import type { Command } from 'commander';

export function declarePlayCommands(_program: Command): void {}
