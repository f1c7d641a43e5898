import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useLook } from '../shell/context.ts';
import { useTicker } from '../shell/hooks.ts';

const FRAMES = ['•··', '·•·', '··•', '·•·'];

export function Spinner(): ReactElement {
  return <Text color={useLook().accent}>{FRAMES[useTicker(400) % FRAMES.length]}</Text>;
}
