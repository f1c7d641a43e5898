import type { ReactElement } from 'react';
import { shellText } from '../text/shell.ts';
import type { Hint } from '../widgets/hints.tsx';
import { useShell } from './context.ts';
import { type HelpSection, Reader } from './help.tsx';
import { useInputs } from './hooks.ts';
import { Page, type PageProps, useFits } from './page.tsx';

export interface FrameProps extends PageProps {
  /** What `?` shows. By default it lists the hints. */
  readonly help?: () => readonly HelpSection[];
  /** What Esc does, and its hint. By default it goes back. */
  readonly onBack?: () => void;
  readonly backLabel?: string;
  /** While the user types or answers a question, `hints` are the only ones shown. */
  readonly modal?: boolean;
}

/** A screen: a title, the children, and the key hints. It answers Esc and `?` unless something else does. */
export function Frame({ help, onBack, backLabel, modal, hints, ...page }: FrameProps): ReactElement {
  const shell = useShell();
  const text = shellText();
  const fits = useFits(page.needs);
  const showHelp = (): void => {
    const everywhere: Hint[] = [
      ['esc', text.escape],
      ['ctrl-c', text.interrupt],
      ...(process.platform === 'win32' ? [] : [['ctrl-z', text.suspend] as const]),
      ['ctrl-l', text.redraw],
    ];
    const own = help?.() ?? [{ title: text.keys, entries: hints }];
    shell.push(<Reader title={text.helpTitle} sections={[...own, { title: text.everywhere, entries: everywhere }]} />);
  };
  useInputs((input) => {
    if (input.type !== 'key') return;
    if (input.key === '?' || input.key === '？') showHelp();
    // A screen's own answer may be a question, which could not be seen.
    if (input.key === 'escape' && (fits || !onBack)) (onBack ?? (() => shell.back()))();
  }, true);
  return <Page {...page} hints={modal ? hints : [...hints, ['esc', backLabel ?? text.back], ['?', text.help]]} />;
}
