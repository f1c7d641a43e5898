import type { GameSetup } from '../../game/setup.ts';
import { realNetwork } from '../../protocol/real-network.ts';
import type { Lobby, LobbyEvent } from '../../room/lobby/api.ts';
import type { LanOptions, Session } from '../../session/api.ts';
import { deservesBellInLobby } from '../../session/attention.ts';
import { Challenges } from '../../session/challenges.ts';
import { joinRoom } from '../../session/join.ts';
import { explainFailure } from '../text/failures.ts';
import { guidanceText } from '../text/guidance.ts';
import { describeLobbyEvent, lobbyText } from '../text/lobby.ts';
import { describeClosure } from '../text/refusals.ts';
import { typedText, usageOf } from '../text/typed.ts';
import { parseTyped, splitCommand } from './commands.ts';
import { hasNoInput, printer, ringBell, runLines } from './console.ts';
import { obey } from './game.ts';
import { LOBBY_COMMANDS, parseTypedInLobby } from './lobby-commands.ts';
import { LobbyRooms, ROOM_COMMANDS } from './lobby-rooms.ts';
import { narrate, saySuspended } from './narrator.ts';
import { commandsReport, errorReport, forScripts, type Report } from './reports.ts';
import { until } from './room.ts';

/** In a room, the lobby's `joined` and `chat` could not be told from the room's own. */
const HEARD_IN_A_ROOM: readonly LobbyEvent['event'][] = ['whisper', 'undelivered', 'error'];

export interface LobbyLineOptions extends LanOptions {
  readonly json: boolean;
  /** What a challenge is to. */
  readonly setup: GameSetup;
}

function helpReport(): Report {
  const commands = { ...ROOM_COMMANDS, ...LOBBY_COMMANDS };
  const help = { ...guidanceText().help, ...lobbyText().help };
  const names = Object.keys(commands) as (keyof typeof commands)[];
  return commandsReport(
    names.map((name) => ({ usage: usageOf({ name, argument: commands[name] }), help: help[name] })),
  );
}

/** The lobby in line mode, and the room that a challenge, `/join` or `/watch` leads to. */
export class LobbyLines {
  private readonly lobby: Lobby;
  private readonly options: LobbyLineOptions;
  private readonly print: (...report: Report) => void;
  private readonly challenges: Challenges;
  private readonly rooms: LobbyRooms;
  private session: Session | null = null;

  constructor(lobby: Lobby, options: LobbyLineOptions) {
    this.lobby = lobby;
    this.options = options;
    this.print = printer(options.json);
    lobby.onEvent((event) => {
      const words = describeLobbyEvent(event);
      if (!this.session || HEARD_IN_A_ROOM.includes(event.event)) this.print(forScripts(event, words), words);
      if (!options.json && deservesBellInLobby(event)) ringBell();
    });
    this.rooms = new LobbyRooms(realNetwork(options.interface), (...report) => this.session || this.print(...report));
    this.challenges = new Challenges(lobby, options, (starting) => this.follow(starting));
  }

  /** Runs until the user quits, then closes everything. */
  async run(): Promise<void> {
    try {
      await runLines({
        read: (line) => (this.session ? this.readInRoom(this.session, line) : this.readInLobby(line)),
        drain: hasNoInput() ? undefined : () => Promise.resolve(),
      });
    } finally {
      this.rooms.stop();
      await Promise.all([this.session && this.leave(this.session, false), this.challenges.close(), this.lobby.close()]);
    }
  }

  private async readInLobby(line: string): Promise<boolean> {
    const { name, argument = '' } = splitCommand(line) ?? {};
    if (name === 'rooms') this.print(...this.rooms.report());
    else if (name === 'join' || name === 'watch') await this.enter(argument, name === 'watch');
    else return this.readForLobby(line);
    return true;
  }

  private async enter(name: string, watch: boolean): Promise<void> {
    const target = this.rooms.find(name, watch);
    if (!target) return this.print(...errorReport('no-such-room', guidanceText().noRoom));
    if (this.lobby.view().outgoing) this.lobby.send({ type: 'withdraw' });
    const joining = joinRoom({ ...this.options, target, watch });
    this.follow(joining);
    await joining.catch(() => {});
  }

  private follow(starting: Promise<Session>): void {
    starting.then((session) => this.visit(session)).catch((error: unknown) => this.fail(error));
  }

  private async readForLobby(line: string): Promise<boolean> {
    const { people } = this.lobby.view();
    const typed = parseTypedInLobby(line, people);
    const text = lobbyText();
    if (!typed) return true;
    switch (typed.type) {
      case 'quit':
        return false;
      case 'error':
        this.print(...errorReport(typed.code, typed.message));
        break;
      case 'who':
        this.print(
          { event: 'people', people },
          people.map((each) => `${each.name}: ${text.activities[each.activity]}`).join('\n'),
        );
        break;
      case 'help':
        this.print(...helpReport());
        break;
      case 'challenge': {
        const refusal = this.challenges.refusal(typed.who);
        if (refusal) this.print(...errorReport(refusal, text.refusals[refusal]));
        else await this.challenges.challenge(typed.who, this.options.setup).catch((error: unknown) => this.fail(error));
        break;
      }
      default:
        this.lobby.send(typed);
    }
    return true;
  }

  private async readInRoom(session: Session, line: string): Promise<boolean> {
    if (parseTypedInLobby(line, this.lobby.view().people)?.type === 'whisper') return this.readInLobby(line);
    if (splitCommand(line)?.name === 'lobby') {
      await this.leave(session);
      return true;
    }
    const typed = parseTyped(line);
    const report = typed && obey(session, typed);
    if (report) this.print(...report);
    return typed?.type !== 'quit';
  }

  private async visit(session: Session): Promise<void> {
    this.session = session;
    this.lobby.send({ type: 'activity', activity: 'playing' });
    this.print({ event: 'place', place: 'room' }, typedText().inGame);
    narrate(session, this.options.json);
    await until(session, ({ room }) => room?.status === 'closed');
    const closure = session.view().room?.closure;
    const unsaid = closure && !this.options.json && !['left', 'host-left'].includes(closure.reason);
    if (unsaid) this.print(...errorReport(closure.reason, describeClosure(closure)));
    await this.leave(session);
  }

  private async leave(session: Session, toLobby = true): Promise<void> {
    if (this.session !== session) return;
    this.session = null;
    await session.close();
    if (!this.options.json) saySuspended(session.view());
    if (!toLobby) return;
    this.lobby.send({ type: 'activity', activity: 'idle' });
    this.print({ event: 'place', place: 'lobby' }, typedText().inLobby);
  }

  private fail(error: unknown): void {
    const { code, message } = explainFailure(error);
    this.print(...errorReport(code, message));
  }
}
