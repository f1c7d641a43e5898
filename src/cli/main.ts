#!/usr/bin/env node
import { Command } from 'commander';
import { declareEngineCommands } from './declare/engine.ts';
import { declareNetworkCommands } from './declare/network.ts';
import { declarePlayCommands } from './declare/play.ts';
import { declareRecordCommands } from './declare/record.ts';

const program = new Command('gomoku');
declarePlayCommands(program);
declareNetworkCommands(program);
declareRecordCommands(program);
declareEngineCommands(program);
try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(`gomoku: ${error instanceof Error ? error.message : String(error)}\n`);
  process.exitCode = 1;
}
