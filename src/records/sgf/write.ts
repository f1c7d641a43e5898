import type { Point } from '../../board/point.ts';
import type { GameRecord, Player, RecordHeader, RecordNode } from '../record.ts';
import { RULE_NAMES } from '../rule-names.ts';
import { FORMAT_VERSION, REASON_WORDS, writeAction, writePoint, writeResult } from './values.ts';

const NODES_PER_LINE = 12;

export function writeSgf(record: GameRecord): string {
  const parts = [`(;${writeHeader(record)}`];
  writeLine(record.root, record.size, parts);
  parts.push(')\n');
  return parts.join('');
}

export function writeHeader(header: RecordHeader): string {
  const { result, clock, startedAt } = header;
  return [
    `FF[4]GM[4]CA[UTF-8]AP[lan-gomoku]LGV[${FORMAT_VERSION}]SZ[${header.size}]`,
    header.ruleKnown ? property('RU', RULE_NAMES[header.rule]) : '',
    header.opening === 'free' ? '' : property('LGO', header.opening),
    property('LGA', header.openingActions.map(writeAction).join(' ')),
    clock ? `TM[${clock.baseMs / 1000}]OT[${clock.incrementMs / 1000} fischer]` : '',
    writePlayer('B', header.black),
    writePlayer('W', header.white),
    header.user ? property('LGU', header.user) : '',
    header.lan ? property('LGN', 'lan') : '',
    property('DT', header.date),
    startedAt === null ? '' : property('LGT', new Date(startedAt).toISOString()),
    result ? property('RE', writeResult(result)) : '',
    result?.reason ? property('LGR', REASON_WORDS[result.reason]) : '',
  ].join('');
}

function writePlayer(letter: 'B' | 'W', { name, level, command }: Player): string {
  return (
    property(`P${letter}`, name) +
    property(`LG${letter}L`, String(level ?? '')) +
    property(`LG${letter}C`, command ?? '')
  );
}

function writeLine(start: RecordNode, size: number, parts: string[]): void {
  let node = start;
  parts.push(writeNode(node, size));
  for (let count = start.move ? 1 : 0; node.children.length === 1; count++) {
    node = node.children[0] as RecordNode;
    parts.push(count % NODES_PER_LINE === 0 ? '\n;' : ';', writeNode(node, size));
  }
  for (const child of node.children) {
    parts.push('\n(;');
    writeLine(child, size, parts);
    parts.push(')');
  }
}

function writeNode({ move, setup, comment, labels, timeMs, extra }: RecordNode, size: number): string {
  let text = '';
  if (setup) {
    const stones = (name: string, points: Point[]): string =>
      properties(
        name,
        points.map((point) => writePoint(point, size)),
      );
    text += stones('AE', setup.empty) + stones('AB', setup.black) + stones('AW', setup.white);
    if (setup.turn) text += setup.turn === 'black' ? 'PL[B]' : 'PL[W]';
  }
  if (move) text += `${move.color === 'black' ? 'B' : 'W'}[${writePoint(move.point, size)}]`;
  if (timeMs !== undefined) text += `LGM[${timeMs}]`;
  if (labels)
    text += properties(
      'LB',
      labels.map((label) => `${writePoint(label.point, size)}:${label.text}`),
    );
  if (comment) text += property('C', comment);
  if (extra) for (const [name, values] of extra) text += properties(name, values);
  return text;
}

function property(name: string, value: string): string {
  return value === '' ? '' : properties(name, [value]);
}

function properties(name: string, values: readonly string[]): string {
  return values.length === 0 ? '' : name + values.map((value) => `[${value.replace(/[\\\]]/g, '\\$&')}]`).join('');
}
