#!/usr/bin/env node
import { engine } from './engine.ts';

// The manager has gone, and no one is left to tell.
process.stdout.on('error', () => process.exit());
await engine();
