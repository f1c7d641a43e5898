import type { Command } from 'commander';

export function declareRecordCommands(_program: Command): void {}
