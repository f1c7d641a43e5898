import type { GameSetup } from '../../game/setup.ts';
import type { Lobby, LobbyEvent } from '../../room/lobby/api.ts';
import type { LanOptions, Session } from '../../session/api.ts';
import { Challenges } from '../../session/challenges.ts';
import { describeEvent } from '../text/events.ts';
import { explainFailure } from '../text/failures.ts';
import { describeLobbyEvent, lobbyText } from '../text/lobby.ts';
import { describeClosure } from '../text/refusals.ts';
import { typedText } from '../text/typed.ts';
import { parseTyped, splitCommand } from './commands.ts';
import { hasNoInput, printer, runLines } from './console.ts';
import { obey } from './game.ts';
import { LOBBY_COMMANDS, parseTypedInLobby } from './lobby-commands.ts';
import { commandsReport, errorReport, forScripts, type Report } from './reports.ts';
import { printEvents, until } from './room.ts';

/** In a room, the lobby's `joined` and `chat` could not be told from the room's own. */
const HEARD_IN_A_ROOM: readonly LobbyEvent['event'][] = ['whisper', 'undelivered', 'error'];

export interface LobbyLineOptions extends LanOptions {
  readonly json: boolean;
  /** What a challenge is to. */
  readonly setup: GameSetup;
}

/** The lobby in line mode, and the room that a challenge leads to. */
export class LobbyLines {
  private readonly lobby: Lobby;
  private readonly options: LobbyLineOptions;
  private readonly print: (...report: Report) => void;
  private readonly challenges: Challenges;
  private session: Session | null = null;

  constructor(lobby: Lobby, options: LobbyLineOptions) {
    this.lobby = lobby;
    this.options = options;
    this.print = printer(options.json);
    lobby.onEvent((event) => {
      const words = describeLobbyEvent(event);
      if (!this.session || HEARD_IN_A_ROOM.includes(event.event)) this.print(forScripts(event, words), words);
    });
    this.challenges = new Challenges(lobby, options, (starting) => {
      starting.then((session) => this.visit(session)).catch((error: unknown) => this.fail(error));
    });
  }

  /** Runs until the user quits, then closes everything. */
  async run(): Promise<void> {
    try {
      await runLines({
        read: (line) => (this.session ? this.readInRoom(this.session, line) : this.readInLobby(line)),
        drain: hasNoInput() ? undefined : () => Promise.resolve(),
      });
    } finally {
      await Promise.all([this.session?.close(), this.challenges.close(), this.lobby.close()]);
    }
  }

  private async readInLobby(line: string): Promise<boolean> {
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
      case 'help': {
        const names = Object.keys(LOBBY_COMMANDS) as (keyof typeof LOBBY_COMMANDS)[];
        this.print(
          ...commandsReport(
            names.map((name) => ({ usage: `/${name} ${LOBBY_COMMANDS[name]}`.trim(), help: text.help[name] })),
          ),
        );
        break;
      }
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
    printEvents(session, this.options.json, describeEvent);
    await until(session, ({ room }) => room?.status === 'closed');
    const closure = session.view().room?.closure;
    const unsaid = closure && !this.options.json && !['left', 'host-left'].includes(closure.reason);
    if (unsaid) this.print(...errorReport(closure.reason, describeClosure(closure)));
    await this.leave(session);
  }

  private async leave(session: Session): Promise<void> {
    if (this.session !== session) return;
    this.session = null;
    await session.close();
    this.lobby.send({ type: 'activity', activity: 'idle' });
    this.print({ event: 'place', place: 'lobby' }, typedText().inLobby);
  }

  private fail(error: unknown): void {
    const { code, message } = explainFailure(error);
    this.print(...errorReport(code, message));
  }
}
