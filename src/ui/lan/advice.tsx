import { type ReactElement, useEffect, useState } from 'react';
import { realNetwork } from '../../protocol/real-network.ts';
import { useShell } from '../shell/context.ts';
import { Paragraph } from '../widgets/text.tsx';

const SLOW_SEARCH_MS = 2000;

/** Appears when a search has found nothing for a while: the likely cause, and its fix. */
export function SlowSearchAdvice(): ReactElement {
  const shell = useShell();
  const [advice, setAdvice] = useState('');
  useEffect(() => {
    const advise = async (): Promise<void> => {
      const { emptyListAdvice } = await import('../report/doctor.ts');
      setAdvice(emptyListAdvice(realNetwork(shell.network.interface)).join('\n'));
    };
    // Whatever is wrong with the interface, the search has said so already.
    const timer = setTimeout(() => advise().catch(() => {}), SLOW_SEARCH_MS);
    return () => clearTimeout(timer);
  }, [shell]);
  return <Paragraph>{advice}</Paragraph>;
}
