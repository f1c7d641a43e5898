import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import type { EngineRule } from '../board/rules.ts';
import { builtFile } from './built-file.ts';
import { type Features, featuresOf } from './network/features.ts';
import type { PatternTables } from './patterns/board.ts';
import { LINES } from './patterns/line.ts';
import { shapeTable } from './patterns/shapes.ts';
import { SHAPE_SETS, threatTable } from './patterns/threats.ts';

/** All that is derived from a rule. The build works it out, so that a first move need not wait for it. */
export type Tables = PatternTables & Features;

export const tablesFile = (rule: EngineRule): string => `tables-${rule}.bin`;

export function packTables(rule: EngineRule): Buffer {
  const shapes = shapeTable(rule);
  const { rows, parts } = featuresOf(rule, shapes);
  const arrays = [shapes, threatTable(rule === 'renju'), threatTable(false), rows, parts];
  return deflateSync(Buffer.concat(arrays.map((array) => new Uint8Array(array.buffer))), { level: 1 });
}

const loaded = new Map<EngineRule, Tables>();

export function loadTables(rule: EngineRule): Tables {
  const tables = loaded.get(rule) ?? unpackTables(rule);
  loaded.set(rule, tables);
  return tables;
}

function unpackTables(rule: EngineRule): Tables {
  const bytes = inflateSync(readFileSync(builtFile(tablesFile(rule))));
  let read = 0;
  const take = (length: number): ArrayBuffer => {
    read += length;
    return new Uint8Array(bytes.subarray(read - length, read)).buffer;
  };
  return {
    rule,
    shapes: new Uint8Array(take(LINES)),
    blackThreats: new Uint8Array(take(SHAPE_SETS)),
    whiteThreats: new Uint8Array(take(SHAPE_SETS)),
    rows: new Uint16Array(take(2 * LINES)),
    parts: new Uint16Array(take(bytes.length - read)),
  };
}
