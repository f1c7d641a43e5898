import { Box } from 'ink';
import { type ReactElement, useSyncExternalStore } from 'react';
import { ActiveContext, NoticeContext, type Surroundings, SurroundingsContext } from './context.ts';

export interface StackEntry {
  readonly id: number;
  readonly screen: ReactElement;
}

/**
 * Stands in for `flushSync`, which Ink lacks. React commits a change of an external store in a microtask, and every
 * other pending change with it.
 */
export class Committer {
  #count = 0;
  #listener = (): void => {};

  readonly count = (): number => this.#count;
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listener = listener;
    return () => {};
  };

  async commit(): Promise<void> {
    this.#count++;
    this.#listener();
  }
}

function CommitPoint({ committer }: { readonly committer: Committer }): null {
  useSyncExternalStore(committer.subscribe, committer.count);
  return null;
}

interface RootProps {
  readonly surroundings: Surroundings;
  readonly stack: readonly StackEntry[];
  readonly notice: string | null;
  readonly committer: Committer;
}

export function Root({ surroundings, stack, notice, committer }: RootProps): ReactElement {
  return (
    <SurroundingsContext value={surroundings}>
      <CommitPoint committer={committer} />
      <NoticeContext value={notice}>
        {stack.map(({ id, screen }, index) => {
          const onTop = index === stack.length - 1;
          return (
            <Box key={id} display={onTop ? 'flex' : 'none'} flexDirection="column" height={surroundings.rows}>
              <ActiveContext value={onTop}>{screen}</ActiveContext>
            </Box>
          );
        })}
      </NoticeContext>
    </SurroundingsContext>
  );
}
