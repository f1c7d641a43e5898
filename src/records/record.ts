import { type Color, colorOfMove } from '../board/grid.ts';
import type { Opening } from '../board/opening-steps.ts';
import { type Action, type Play, startPlay, withAction } from '../board/play.ts';
import type { Point } from '../board/point.ts';
import type { Rule } from '../board/rules.ts';
import { DRAW_REASONS, WIN_REASONS } from '../game/result.ts';
import { DEFAULT_SETUP, type GameSetup, type TimeControl } from '../game/setup.ts';

/** `foul` and `forfeit` come only from other programs' files. */
export const END_REASONS = [...WIN_REASONS, ...DRAW_REASONS, 'foul', 'forfeit'] as const;
export type EndReason = (typeof END_REASONS)[number];

/** Every `GameResult` is one. Other programs often leave the reason out. */
export interface RecordResult {
  readonly winner: Color | null;
  readonly reason: EndReason | null;
}

export interface Player {
  /** Empty when unknown. */
  readonly name: string;
  /** Set when the built-in engine played. */
  readonly level?: number;
  /** Set when another engine played. Only ever shown: a file must not start a program. */
  readonly command?: string;
}

/** Stones put on or taken off the board outside of play. */
export interface Setup {
  readonly black: Point[];
  readonly white: Point[];
  readonly empty: Point[];
  turn: Color | null;
}

export interface Move {
  readonly color: Color;
  /** May be PASS. */
  readonly point: Point;
}

/** An SGF property that means nothing here, kept so that converting a file loses nothing. */
export type ExtraProperty = readonly [name: string, values: readonly string[]];

export interface RecordNode {
  /** Null at the root, and in a node that only sets up stones or comments. */
  readonly move: Move | null;
  /** The first goes on with this line; the others are variations. */
  children: RecordNode[];
  setup?: Setup;
  comment?: string;
  labels?: { readonly point: Point; readonly text: string }[];
  /** How long the move took. */
  timeMs?: number;
  extra?: ExtraProperty[];
}

/** All that is known of a game but its moves. */
export interface RecordHeader extends GameSetup {
  /** False when the source names no rule, and freestyle stands in. */
  readonly ruleKnown: boolean;
  /** The start of `Play.actions`, up to the end of the opening: stones, swaps, counts and offers. */
  readonly openingActions: readonly Action[];
  /** By the colours held after any swap. */
  readonly black: Player;
  readonly white: Player;
  /** The colour that the owner of the library held. Null for a watched game, or two players at one keyboard. */
  readonly user: Color | null;
  /** As the source gives it; 2025-01-31 in our own saves. */
  readonly date: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number | null;
  /** Null while unfinished. */
  readonly result: RecordResult | null;
  /** Played on the LAN. */
  readonly lan: boolean;
}

export interface GameRecord extends RecordHeader {
  readonly root: RecordNode;
}

export const BLANK_HEADER: RecordHeader = {
  ...DEFAULT_SETUP,
  ruleKnown: false,
  openingActions: [],
  black: { name: '' },
  white: { name: '' },
  user: null,
  date: '',
  startedAt: null,
  result: null,
  lan: false,
};

/** What a `Play` does not know about its game. Colours are those held now, after any swap. */
export interface GameFacts extends Pick<RecordHeader, 'black' | 'white' | 'user' | 'result' | 'lan'> {
  readonly startedAt: number;
  readonly clock: TimeControl | null;
}

export function recordFromPlay(play: Play, facts: GameFacts): GameRecord {
  const { size, moves } = play.position;
  const rule = play.position.rule === 'loose-caro' ? 'caro' : play.position.rule;
  return {
    ...facts,
    rule,
    ruleKnown: true,
    size,
    opening: play.opening,
    openingActions: openingPart(rule, size, play.opening, play.actions),
    date: localDate(facts.startedAt),
    root: treeOfMoves(moves),
  };
}

function openingPart(rule: Rule, size: number, opening: Opening, actions: readonly Action[]): readonly Action[] {
  if (opening === 'free') return [];
  let play = startPlay(rule, size, opening);
  for (const action of actions) {
    if (play.steps.length === 0) break;
    play = withAction(play, action);
  }
  return play.actions;
}

/** A tree with one line, in which colours alternate from Black. */
export function treeOfMoves(points: readonly Point[]): RecordNode {
  const root: RecordNode = { move: null, children: [] };
  points.reduce((node, point, index) => addChild(node, { color: colorOfMove(index), point }), root);
  return root;
}

export function addChild(parent: RecordNode, move: Move | null): RecordNode {
  const child: RecordNode = { move, children: [] };
  // Most nodes have one child, and a push would reserve room for seventeen.
  if (parent.children.length === 0) parent.children = [child];
  else parent.children.push(child);
  return child;
}

/** No engine help is given for such a game. */
export function isLiveLanGame(header: Pick<RecordHeader, 'lan' | 'result'>): boolean {
  return header.lan && header.result === null;
}

/** 2025-01-31T18:05:09, by this machine's time zone. */
export function localTimestamp(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

function localDate(time: number): string {
  return localTimestamp(time).slice(0, 10);
}
