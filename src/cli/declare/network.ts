import type { Command } from 'commander';

export function declareNetworkCommands(_program: Command): void {}
