import type { Command } from 'commander';

export function declareEngineCommands(_program: Command): void {}
