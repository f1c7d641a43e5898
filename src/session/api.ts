import type { Color } from '../board/grid.ts';
import type { Branch, Step } from '../board/opening-steps.ts';
import type { Action, Play } from '../board/play.ts';
import type { Point } from '../board/point.ts';
import type { GameRefusal } from '../game/referee.ts';
import type { GameResult } from '../game/result.ts';
import type { GameSetup } from '../game/setup.ts';
import type { OfferKind } from '../game/state.ts';
import type { KnownRoom, RoomCommand, RoomNotice, RoomView } from '../room/view.ts';

/** A game, or a room's run of games, as a screen drives it: state and events out, commands in. */
export interface Session {
  /** The same object until something changes, as `useSyncExternalStore` wants. */
  view(): SessionView;
  /** Called after the view has changed. */
  subscribe(listener: () => void): () => void;
  /** Called for each event, beginning with those already in the view's `log`. */
  onEvent(listener: (event: SessionEvent) => void): () => void;
  /** A refusal comes back as an `error` event. */
  send(command: SessionCommand): void;
  /** The clocks and the length of an absence at this instant. They move without a change of view. */
  times(): Times;
  /** Suspends a game in progress, tells the peers and frees everything. Takes a second at most. */
  close(): Promise<void>;
}

export interface SessionView {
  /** Null until a guest has been let in. */
  readonly setup: GameSetup | null;
  /** Null offline. */
  readonly room: RoomView | null;
  /** The game in progress or the last one. Null before the first. */
  readonly game: GameView | null;
  /** The latest events, oldest first: chat, comings and goings, errors and the rest. */
  readonly log: readonly SessionEvent[];
}

export interface GameView {
  /** Differs from game to game. */
  readonly id: string;
  /** Includes your own move while it is on its way to the host. */
  readonly play: Play;
  readonly step: Step;
  readonly players: Readonly<Record<Color, PlayerView>>;
  /** Null for a spectator. With two at one keyboard, whoever is to act. */
  readonly you: Color | null;
  readonly yourTurn: boolean;
  /** Your stone that the host has not confirmed yet. */
  readonly unconfirmed: Point | null;
  readonly offer: { readonly kind: OfferKind; readonly by: Color; readonly yoursToAnswer: boolean } | null;
  readonly result: GameResult | null;
  /** The player who is out of touch. The clocks stand still meanwhile. */
  readonly away: { readonly name: string; readonly mayClaim: boolean } | null;
  readonly thinking: boolean;
  readonly hint: Action | null;
  /** The saved game, once there is one. */
  readonly recordPath: string | null;
}

export interface PlayerView {
  readonly name: string;
  /** Whether the person at this keyboard plays this side. */
  readonly isYou: boolean;
  /** The built-in engine's level, where this machine knows that it plays this side. */
  readonly level: number | null;
  readonly wins: number;
}

export interface Times {
  readonly clocks: Readonly<Record<Color, number>> | null;
  readonly awayMs: number;
}

export type GameRequest =
  | { readonly type: 'act'; readonly action: Action }
  /** `accept` and `decline` answer an offer, or else a knock. `retry` asks an engine that failed to move again. */
  | { readonly type: 'resign' | 'undo' | 'draw' | 'accept' | 'decline' | 'claim' | 'hint' | 'retry' };

export type SessionCommand = GameRequest | RoomCommand | { readonly type: 'rematch' };

export type SessionErrorCode =
  | GameRefusal
  | 'no-game'
  | 'offline'
  | 'no-hints-online'
  | 'nobody-away'
  | 'claim-too-soon'
  | 'claim-refused'
  | 'house-plays'
  | 'save-failed'
  | 'save-damaged'
  | 'journal-repaired'
  | 'engine-failed';

/** What happens in a game, in the form that line mode prints. Points are written as `h8` or `pass`. */
export type GameEvent =
  | ({
      readonly event: 'start';
      readonly you: Color | null;
      readonly black: string;
      readonly white: string;
    } & GameSetup)
  | { readonly event: 'move'; readonly ply: number; readonly color: Color; readonly point: string }
  | { readonly event: 'sync'; readonly moves: readonly string[] }
  /** What the opening asks for next. */
  | ({
      readonly event: 'step';
      readonly stone: Color;
      readonly name: string;
      readonly yours: boolean;
      readonly offers: readonly string[];
    } & Step)
  /** An opening's choices. After `chose`, `you` is the colour that you now hold. */
  | { readonly event: 'chose'; readonly name: string; readonly color: Color; readonly you: Color | null }
  | { readonly event: 'branched'; readonly name: string; readonly branch: Branch }
  | { readonly event: 'counted'; readonly name: string; readonly count: number }
  | { readonly event: 'proposed'; readonly name: string; readonly point: string }
  | { readonly event: 'offer' | 'accepted' | 'declined'; readonly kind: OfferKind; readonly from: string }
  /** Your command waits for the host to come back. */
  | { readonly event: 'queued' }
  /** Moves that your save had lost came back from `name`. `dropped` is what you did without them, as typed. */
  | { readonly event: 'restored'; readonly name: string; readonly dropped: readonly string[] }
  | { readonly event: 'claimable'; readonly name: string }
  /** `hint` is what to type. */
  | { readonly event: 'hint'; readonly hint: string }
  | ({ readonly event: 'end'; readonly line: readonly string[] } & GameResult)
  | { readonly event: 'error'; readonly code: SessionErrorCode; readonly point?: string; readonly cause?: unknown };

export type SessionEvent = GameEvent | RoomNotice;

export type Opponent =
  | { readonly kind: 'level'; readonly level: number }
  | { readonly kind: 'command'; readonly command: string; readonly timeMs?: number }
  | { readonly kind: 'person' };

/** For `startOfflineGame` in offline.ts. */
export interface OfflineOptions {
  readonly name: string;
  readonly setup: GameSetup;
  readonly opponent: Opponent;
  /** What to call the opponent. An external engine gives its own name. */
  readonly opponentName?: string;
  readonly color: Color | 'random';
  /** Play on from these legal moves. The opening is then free. */
  readonly moves?: readonly Point[];
  /** False for a puzzle, which is kept neither as a record nor for `resume`. */
  readonly save?: boolean;
}

export interface LanOptions {
  readonly name: string;
  /** Confines all traffic to this interface, by name or address. */
  readonly interface?: string;
  /** A file for the protocol's events. */
  readonly log?: string;
}

/** For `hostRoom` in host.ts. */
export interface HostOptions extends LanOptions {
  readonly setup: GameSetup;
  readonly room?: string;
  readonly private?: boolean;
  readonly port?: number;
  /** The level of a house player that takes the host's seat. */
  readonly bot?: number;
}

/** For `joinRoom` in join.ts. */
export interface JoinOptions extends LanOptions {
  /** As typed (a room's name, an address, or empty for any room), or a room from the list. */
  readonly target: string | KnownRoom;
  readonly watch?: boolean;
}

/** From `unfinishedGames` in unfinished.ts, and for `resumeGame` in resume.ts. */
export interface UnfinishedGame {
  readonly id: string;
  /** Null offline. */
  readonly room: string | null;
  /** Null for two at one keyboard, and while a room's game has not begun. */
  readonly opponent: { readonly name: string; readonly level: number | null } | null;
  readonly setup: GameSetup;
  readonly plies: number;
  /** The game has ended here, but the opponent may not know yet. */
  readonly ended: boolean;
  readonly savedAt: Date;
  readonly recordPath: string | null;
}

export interface ResumeOptions {
  /** Where the other player is now, as typed. */
  readonly address?: string;
  readonly interface?: string;
  readonly log?: string;
}
