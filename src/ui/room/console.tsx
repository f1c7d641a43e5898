import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import stringWidth from 'string-width';
import { useLook } from '../shell/context.ts';
import type { FrameProps } from '../shell/frame.tsx';
import type { HelpSection } from '../shell/help.tsx';
import { useInputWatcher } from '../shell/hooks.ts';
import type { Size } from '../shell/page.tsx';
import { roomText } from '../text/room-screen.ts';
import { usageOf } from '../text/typed.ts';
import { Confirm, confirmHints } from '../widgets/confirm.tsx';
import type { Hint } from '../widgets/hints.tsx';
import { Dim, Line } from '../widgets/text.tsx';
import { DraftView } from '../widgets/text-field.tsx';
import { Completions } from './completions.tsx';
import {
  type CommandHelp,
  completed,
  matchingCommands,
  type PromptOptions,
  typedShortcut,
  usePrompt,
} from './prompt.ts';

export interface ConsoleOptions extends PromptOptions {
  readonly columns: number;
  /** Come before the shortcuts' hints. */
  readonly hints?: readonly Hint[];
  readonly placeholder?: string | undefined;
  /** What Enter does with the typed line, if it does not send it. */
  readonly enterLabel?: string | undefined;
  /** Asked before leaving, when something is at stake. */
  readonly leaveQuestion: string | null;
  readonly onLeave: () => void;
}

export interface Console {
  /** Whether it has the keys. */
  readonly busy: boolean;
  readonly frame: Pick<FrameProps, 'hints' | 'modal' | 'onBack' | 'backLabel'>;
  /** One row, for the bottom of the screen. */
  readonly row: ReactElement;
  /** While a command is typed: what it could be, to show in place of something else. */
  readonly completions: ((room: Size) => ReactElement) | null;
}

export function commandsHelp(commands: readonly CommandHelp[]): HelpSection {
  return { title: roomText().commandsTitle, entries: commands.map((command) => [usageOf(command), command.help]) };
}

/** The bottom of a room's or a game's screen: typing, shortcuts, complaints and the question before leaving. */
export function useConsole(options: ConsoleOptions): Console {
  const { state, commands, canChat, shortcuts, columns, leaveQuestion, onLeave } = options;
  const { typing, message } = state;
  const look = useLook();
  const [leaving, setLeaving] = useState(false);
  usePrompt(options);
  useInputWatcher((input) => {
    if (message !== null && (input.type !== 'mouse' || input.kind === 'click')) state.setMessage(null);
  });
  const text = roomText();
  const matches = matchingCommands(typing, commands);
  const asking = leaving && leaveQuestion !== null;
  if (leaving && !asking) setLeaving(false);

  const hints = (): Hint[] => {
    if (asking) return confirmHints();
    if (!typing) {
      const own = shortcuts.flatMap(({ key, label, unlisted }): Hint[] => (label && !unlisted ? [[key, label]] : []));
      return [
        ...(options.hints ?? []),
        ...own,
        ...(canChat ? [['tab', text.chat] as const] : []),
        ...(commands.length > 0 ? [['/', text.commands] as const] : []),
      ];
    }
    const completing: Hint[] = [
      ['↑↓', text.choose],
      ['tab', text.complete],
    ];
    return [
      ...(matches ? completing : []),
      ['enter', typedShortcut(typing, shortcuts)?.label ?? options.enterLabel ?? text.send],
      ['esc', text.cancel],
    ];
  };

  const row = (): ReactElement => {
    if (asking) return <Confirm question={leaveQuestion} onAnswer={(yes) => (yes ? onLeave() : setLeaving(false))} />;
    if (!typing && message !== null) return <Line bold color={look.bad}>{`! ${message}`}</Line>;
    if (!typing) return <Line>{options.placeholder && <Dim>{`> ${options.placeholder}`}</Dim>}</Line>;
    const label = `${typing.chat ? text.say : ''}> `;
    return (
      <Box height={1} flexShrink={0}>
        <Text bold color={look.accent}>
          {label}
        </Text>
        <DraftView draft={typing.draft} columns={columns - stringWidth(label)} />
      </Box>
    );
  };

  return {
    busy: asking || typing !== null,
    frame: {
      hints: hints(),
      modal: asking || typing !== null,
      onBack: leaveQuestion === null ? onLeave : () => setLeaving(true),
      backLabel: text.leave,
    },
    row: row(),
    completions: matches?.length
      ? (room) => (
          <Completions
            matches={matches}
            selected={typing?.selected ?? 0}
            {...room}
            onPick={(command) => state.setTyping({ draft: completed(command), chat: false, selected: 0 })}
          />
        )
      : null,
  };
}
