import { MAX_SIZE, MIN_SIZE } from '../board/point.ts';
import type { Rule } from '../board/rules.ts';
import { MAX_GAMES, MAX_NODES } from './limits.ts';
import type { LineJudge } from './line-judge.ts';
import { type Note, overLimit, RecordError } from './problem.ts';
import type { GameRecord, RecordHeader, RecordNode, RecordResult } from './record.ts';

export interface ReadOptions {
  /** Takes the place of the source's rule. */
  readonly rule?: Rule;
  /** For a source that does not give its size. One that gives another is refused. */
  readonly size?: number;
}

const MAX_NOTES = 20;

/** The games of one source, as a reader finds them. */
export class Reading {
  readonly games: GameRecord[] = [];
  readonly notes: Note[] = [];
  readonly options: ReadOptions;
  private readonly noted = new Set<string>();
  private nodes = 0;

  constructor(options: ReadOptions) {
    this.options = options;
  }

  note(note: Note): void {
    if (this.notes.length >= MAX_NOTES) return;
    const key = JSON.stringify(note);
    if (!this.noted.has(key)) this.notes.push(note);
    this.noted.add(key);
  }

  countNode(): void {
    if (++this.nodes > MAX_NODES) throw overLimit('nodes', MAX_NODES);
  }

  /** The size that a source states as `15`, `15:15` or `15x15`. */
  statedSize(text: string): number {
    const [, width, height = width] = /^(\d+)(?:\s*[:x×]\s*(\d+))?$/i.exec(text.trim()) ?? [];
    const stated = Number(width);
    if (!(stated >= MIN_SIZE && stated <= MAX_SIZE) || stated !== Number(height)) {
      throw new RecordError({ code: 'bad-size', text });
    }
    const asked = this.options.size ?? stated;
    if (asked !== stated) throw new RecordError({ code: 'size-conflict', stated, asked });
    return stated;
  }

  withAskedRule(header: RecordHeader): RecordHeader {
    return this.options.rule ? { ...header, rule: this.options.rule, ruleKnown: true } : header;
  }

  /** `header` becomes the record. `judge` stands at the end of the main line. */
  add(header: RecordHeader, root: RecordNode, judge: LineJudge): void {
    if (this.games.length >= MAX_GAMES) throw overLimit('games', MAX_GAMES);
    const { rule, ruleKnown } = judge.terms;
    if (rule !== header.rule) this.note({ code: 'standard-assumed', game: this.games.length + 1 });
    this.games.push(Object.assign(header, { rule, ruleKnown, result: this.settle(header.result, judge), root }));
  }

  /** A five on the board outweighs the file's word. A foul or a line of six does not: those depend on the rule. */
  private settle(stated: RecordResult | null, judge: LineJudge): RecordResult | null {
    const onBoard = judge.result;
    if (!stated || !onBoard) return stated ?? onBoard;
    if (stated.winner === onBoard.winner) return stated.reason ? stated : onBoard;
    if (onBoard.reason !== 'five' || !onBoard.winner || judge.endedByOverline) return stated;
    this.note({ code: 'result-conflict', game: this.games.length + 1, onBoard: onBoard.winner });
    return onBoard;
  }
}

/** Linear on any input, and blind to the kind of line end. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Comments, and the fences that come with moves copied from a web page, count as blank. */
export function isBlankLine(line: string): boolean {
  return /^\s*(?:$|#|```)/.test(line);
}

/** Input methods type full-width letters, digits and commas. Normalizing a whole text can take quadratic time. */
export function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]+/g, (run) => run.normalize('NFKC'));
}
