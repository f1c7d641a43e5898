import type { Color } from '../../board/grid.ts';
import { columnOf, MAX_SIZE, PASS, type Point, pointAt, rowOf } from '../../board/point.ts';
import { MAX_LINE_NODES, MAX_NESTING, MAX_SETUP_STONES } from '../limits.ts';
import { LineJudge } from '../line-judge.ts';
import { overLimit, RecordError } from '../problem.ts';
import { Reading, type ReadOptions } from '../reading.ts';
import { addChild, type Move, type RecordNode, type Setup } from '../record.ts';
import { checkOpening, readHeader } from './header.ts';
import { type Property, Scanner } from './scanner.ts';
import { pointAtLetters, readPoint } from './values.ts';

export const TREE_START = /\(\s*;/;
const STRAY_MOVE = /\b[BW]\[[a-z]{2}\]/i;

export function readSgf(text: string, options: ReadOptions = {}): Reading {
  return new SgfReader(text, new Reading(options)).readAll();
}

/** The end of a line of play, while it is being read. */
interface Tip {
  node: RecordNode;
  depth: number;
  readonly judge: LineJudge;
}

/** Builds the tree and judges its moves in one pass, so that a problem can be given its line and column. */
class SgfReader {
  private readonly scanner: Scanner;
  private readonly reading: Reading;
  private size = 0;
  private setupStones = 0;
  /** Where a problem met now would be. */
  private mark = 0;

  constructor(text: string, reading: Reading) {
    this.scanner = new Scanner(text);
    this.reading = reading;
  }

  readAll(): Reading {
    try {
      while (this.skipToGame()) this.readGame();
    } catch (error) {
      if (!(error instanceof RecordError) || error.place.line) throw error;
      throw new RecordError(error.problem, this.scanner.placeOf(this.mark));
    }
    return this.reading;
  }

  /** Servers put text around the trees. Moves there, though, mean that a parenthesis is missing or stray. */
  private skipToGame(): boolean {
    const { scanner } = this;
    if (scanner.peek() === '') return false;
    const rest = scanner.text.slice(scanner.at);
    const start = rest.search(TREE_START);
    const stray = (start < 0 ? rest : rest.slice(0, start)).search(STRAY_MOVE);
    if (stray >= 0) throw scanner.unexpected(scanner.at + stray);
    if (start < 0) return false;
    this.mark = scanner.at += start;
    return scanner.take('(') && scanner.take(';');
  }

  private readGame(): void {
    const start = this.mark;
    const { header, rest } = readHeader(this.scanner.properties(), this.reading);
    this.size = header.size;
    const root: RecordNode = { move: null, children: [] };
    const tip: Tip = { node: root, depth: 0, judge: new LineJudge(header) };
    this.annotate(root, rest, tip.judge);
    this.playAll(tip, rest);
    const judge = this.readLine(tip, 0);
    this.mark = start;
    checkOpening(header, root);
    this.reading.add(header, root, judge);
  }

  /** Reads on to the closing parenthesis. Returns the judge at the end of the main line. */
  private readLine(tip: Tip, nesting: number): LineJudge {
    const { scanner } = this;
    if (nesting > MAX_NESTING) throw overLimit('nesting', MAX_NESTING);
    while (scanner.take(';')) if (!this.readBareMove(tip)) this.readNode(tip);
    let main = tip.judge;
    while (scanner.take('(')) {
      this.mark = scanner.at - 1;
      this.reading.countNode();
      const isVariation = tip.node.children.length > 0;
      const end = this.readLine({ node: tip.node, depth: tip.depth, judge: tip.judge.fork(isVariation) }, nesting + 1);
      if (!isVariation) main = end;
    }
    if (!scanner.take(')')) throw scanner.unexpected();
    return main;
  }

  /** Nearly every node is like `B[hh]` and no more. Reading those without making strings halves the time. */
  private readBareMove(tip: Tip): boolean {
    const { scanner } = this;
    const { text, at } = scanner;
    const color = text[at] === 'B' ? 'black' : text[at] === 'W' ? 'white' : null;
    const point = text[at + 1] === '[' && text[at + 4] === ']' ? pointAtLetters(text, at + 2, this.size) : null;
    if (color === null || point === null) return false;
    scanner.at += 5;
    if (!scanner.isAtNodeEnd()) {
      scanner.at = at;
      return false;
    }
    const move: Move = { color, point };
    this.mark = at;
    this.extend(tip, move);
    tip.judge.play(move);
    return true;
  }

  private readNode(tip: Tip): void {
    const properties = this.scanner.properties();
    const first = properties.find(isMove);
    if (properties.every(isBlank)) return;
    const node = this.extend(tip, first ? this.moveOf(first, tip.judge) : null);
    this.annotate(node, properties, tip.judge);
    if (!first || !node.move) return;
    this.mark = first.at;
    tip.judge.play(node.move);
    if (properties.length > 1) this.playAll(tip, properties.slice(properties.indexOf(first) + 1));
  }

  /** One writer leaves out the semicolons, so that a whole game stands in one node. */
  private playAll(tip: Tip, properties: readonly Property[]): void {
    for (const property of properties) {
      if (!isMove(property)) continue;
      const move = this.moveOf(property, tip.judge);
      this.extend(tip, move);
      tip.judge.play(move);
    }
  }

  private extend(tip: Tip, move: Move | null): RecordNode {
    this.reading.countNode();
    if (++tip.depth > MAX_LINE_NODES) throw overLimit('line', MAX_LINE_NODES);
    tip.node = addChild(tip.node, move);
    return tip.node;
  }

  private moveOf({ name, values, at }: Property, judge: LineJudge): Move {
    this.mark = at;
    const color = name === 'B' ? 'black' : 'white';
    if (values.length > 1) throw badValue(name, values.join(']['));
    const value = values[0].trim().toLowerCase();
    const point = value === '' || (value === 'tt' && this.size < MAX_SIZE) ? PASS : readPoint(value, this.size);
    if (point !== null) return { color, point };
    throw /^[a-z]{2}$/.test(value) ? judge.refusal('off-board', color, `${name}[${value}]`) : badValue(name, values[0]);
  }

  private annotate(node: RecordNode, properties: readonly Property[], judge: LineJudge): void {
    for (const property of properties) {
      if (isMove(property) || isBlank(property)) continue;
      this.mark = property.at;
      this.addProperty(node, property);
    }
    if (node.setup) judge.setUp(node.setup);
  }

  private addProperty(node: RecordNode, { name, values }: Property): void {
    switch (name) {
      case 'C':
        node.comment = (node.comment ? `${node.comment}\n` : '') + values.join('\n');
        return;
      case 'AB':
      case 'AW':
      case 'AE':
        for (const value of values) this.addStones(setupOf(node)[STONE_LISTS[name]], name, value);
        return;
      case 'PL':
        setupOf(node).turn = turnOf(values[0]);
        return;
      case 'LB':
        node.labels ??= [];
        for (const value of values) {
          node.labels.push({ point: this.pointIn(name, value.slice(0, 2)), text: value.slice(3) });
        }
        return;
      case 'LGM':
        if (!/^\d{1,15}$/.test(values[0])) throw badValue(name, values[0]);
        node.timeMs = Number(values[0]);
        return;
      default:
        node.extra ??= [];
        node.extra.push([name, values]);
    }
  }

  /** `value` is a point, or two corners of a rectangle. */
  private addStones(stones: Point[], name: string, value: string): void {
    if (value.trim() === '') return;
    const [from = '', to = from, more] = value.trim().split(':');
    if (more !== undefined) throw badValue(name, value);
    const corners = [this.pointIn(name, from), this.pointIn(name, to)];
    const [columns, rows] = [corners.map(columnOf), corners.map(rowOf)];
    for (let row = Math.min(...rows); row <= Math.max(...rows); row++) {
      for (let column = Math.min(...columns); column <= Math.max(...columns); column++) {
        if (++this.setupStones > MAX_SETUP_STONES) throw overLimit('setup', MAX_SETUP_STONES);
        stones.push(pointAt(column, row));
      }
    }
  }

  private pointIn(name: string, value: string): Point {
    const point = readPoint(value, this.size);
    if (point === null) throw badValue(name, value);
    return point;
  }
}

const STONE_LISTS = { AB: 'black', AW: 'white', AE: 'empty' } as const;

function isMove({ name }: Property): boolean {
  return name === 'B' || name === 'W';
}

/** Editors write properties with nothing in them. An empty move, though, is a pass. */
function isBlank(property: Property): boolean {
  return !isMove(property) && property.values.every((value) => (property.name === 'C' ? value : value.trim()) === '');
}

function setupOf(node: RecordNode): Setup {
  node.setup ??= { black: [], white: [], empty: [], turn: null };
  return node.setup;
}

function turnOf(value: string): Color {
  if (/^\s*[b1]\s*$/i.test(value)) return 'black';
  if (/^\s*[w2]\s*$/i.test(value)) return 'white';
  throw badValue('PL', value);
}

function badValue(property: string, text: string): RecordError {
  return new RecordError({ code: 'bad-value', property, text });
}
