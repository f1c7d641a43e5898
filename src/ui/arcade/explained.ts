import type { ReactElement } from 'react';
import { describeArcadeFailure } from '../text/arcade-problems.ts';

/** A screen, or a rejection that is worded for the user. */
export async function explained(open: () => ReactElement): Promise<ReactElement> {
  try {
    return open();
  } catch (cause) {
    throw new Error(describeArcadeFailure(cause).message, { cause });
  }
}
