import { COLORS } from '../../board/grid.ts';
import { OPENINGS } from '../../board/opening-steps.ts';
import type { Action } from '../../board/play.ts';
import { DEFAULT_SIZE } from '../../board/point.ts';
import type { TimeControl } from '../../game/setup.ts';
import { lineFrom, movesOf, openingPlay } from '../lines.ts';
import { RecordError } from '../problem.ts';
import type { Reading } from '../reading.ts';
import { END_REASONS, type Player, type RecordHeader, type RecordNode, type RecordResult } from '../record.ts';
import { ruleNamed } from '../rule-names.ts';
import type { Property } from './scanner.ts';
import { FORMAT_VERSION, REASON_WORDS, readAction, readResult } from './values.ts';

/** These describe the file rather than the game, and are written afresh. GM is wrong in most real files. */
const FILE_PROPERTIES = ['FF', 'GM', 'CA', 'AP'];

/** The root node's properties. Those that nothing takes stay with the node. */
class RootProperties {
  private readonly values = new Map<string, string>();
  private readonly all: readonly Property[];

  constructor(all: readonly Property[]) {
    this.all = all;
    for (const { name, values } of all) this.values.set(name, values[0]);
  }

  peek(name: string): string {
    return this.values.get(name) ?? '';
  }

  take(name: string): string {
    const value = this.peek(name);
    this.values.delete(name);
    return value.trim() === '' ? '' : value;
  }

  /** One of our own properties, in which a value that cannot be read is damage. */
  own<T>(name: string, read: (value: string) => T | undefined): T | undefined {
    const text = this.take(name);
    if (text === '') return undefined;
    const value = read(text.trim().toLowerCase());
    if (value === undefined) throw new RecordError({ code: 'bad-value', property: name, text });
    return value;
  }

  rest(): Property[] {
    return this.all.filter(({ name }) => this.values.has(name));
  }
}

/** Splits the root's properties into the facts of the game, and the rest. */
export function readHeader(all: readonly Property[], reading: Reading): { header: RecordHeader; rest: Property[] } {
  const root = new RootProperties(all);
  const version = root.own('LGV', wholeNumber) ?? FORMAT_VERSION;
  if (version > FORMAT_VERSION) throw new RecordError({ code: 'newer-version', version: String(version) });
  for (const name of FILE_PROPERTIES) root.take(name);
  const size = root.take('SZ');
  const named = readRule(root, reading);
  const header: RecordHeader = {
    rule: reading.options.rule ?? named?.rule ?? 'freestyle',
    size: size ? reading.statedSize(size) : (reading.options.size ?? DEFAULT_SIZE),
    opening: root.own('LGO', (value) => OPENINGS.find((opening) => opening === value)) ?? named?.opening ?? 'free',
    clock: readClock(root),
    ruleKnown: Boolean(reading.options.rule ?? named),
    openingActions: root.own('LGA', readActions) ?? [],
    black: readPlayer(root, 'PB', 'LGBL', 'LGBC'),
    white: readPlayer(root, 'PW', 'LGWL', 'LGWC'),
    user: root.own('LGU', (value) => COLORS.find((color) => color === value)) ?? null,
    date: root.take('DT'),
    startedAt: root.own('LGT', readTime) ?? null,
    result: readEnd(root, reading),
    lan: root.take('LGN') !== '',
  };
  return { header, rest: root.rest() };
}

function wholeNumber(value: string): number | undefined {
  return /^\d{1,9}$/.test(value) ? Number(value) : undefined;
}

function readTime(value: string): number | undefined {
  const time = /^\d{4}-/.test(value) ? Date.parse(value.toUpperCase()) : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}

function readActions(value: string): Action[] | undefined {
  const actions = value.split(/\s+/).map(readAction);
  return actions.every((action) => action !== null) ? actions : undefined;
}

function readRule(root: RootProperties, reading: Reading): ReturnType<typeof ruleNamed> {
  const text = root.peek('RU');
  const named = ruleNamed(text);
  if (named || reading.options.rule || text.trim() === '') root.take('RU');
  else reading.note({ code: 'rule-unknown', text });
  return named;
}

function readClock(root: RootProperties): TimeControl | null {
  const base = /^\d{1,9}(?:\.\d+)?$/.exec(root.peek('TM'));
  const increment = /^(\d{1,9}(?:\.\d+)?) fischer$/i.exec(root.peek('OT'));
  if (!base || !increment) return null;
  root.take('TM');
  root.take('OT');
  return { baseMs: Math.round(Number(base[0]) * 1000), incrementMs: Math.round(Number(increment[1]) * 1000) };
}

function readPlayer(root: RootProperties, nameIn: string, levelIn: string, commandIn: string): Player {
  const name = root.take(nameIn);
  const level = root.own(levelIn, wholeNumber);
  const command = root.take(commandIn);
  if (level !== undefined) return { name, level };
  return command === '' ? { name } : { name, command };
}

function readEnd(root: RootProperties, reading: Reading): RecordResult | null {
  const reason = root.own('LGR', (value) => END_REASONS.find((each) => REASON_WORDS[each] === value));
  const text = root.take('RE');
  if (reason === 'abandoned') return { winner: null, reason };
  const result = readResult(text);
  if (result === undefined) reading.note({ code: 'result-unknown', text });
  return result ? { winner: result.winner, reason: reason ?? result.reason } : null;
}

/** The saved swaps and offers must follow the opening rule, and lead to the stones of the main line. */
export function checkOpening(header: RecordHeader, root: RecordNode): void {
  if (header.openingActions.length === 0) return;
  const play = openingPlay(header);
  const moves = movesOf(lineFrom(root));
  const agrees = play?.position.moves.every((point, index) => point === moves[index]?.point);
  const isComplete = play?.steps.length === 0 || play?.position.moves.length === moves.length;
  if (!agrees || !isComplete) throw new RecordError({ code: 'bad-opening' });
}
