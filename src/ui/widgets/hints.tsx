import { Box, type DOMElement } from 'ink';
import { memo, type ReactElement, useRef } from 'react';
import stringWidth from 'string-width';
import { useSurroundings } from '../shell/context.ts';
import { useMouse } from '../shell/hooks.ts';
import { isCharacter } from '../terminal/input.ts';
import { Painted, paintSpans, type Span } from './painted.tsx';

/** A key as it is shown (`enter`, `esc`, `r`, `←→`), and what it does. */
export type Hint = readonly [keys: string, action: string];

const GAP = '  ';
const NAMED_KEYS: Readonly<Record<string, string>> = { esc: 'escape', enter: 'enter', tab: 'tab', space: ' ' };

const widthOf = ([keys, action]: Hint): number => stringWidth(`${keys} ${action}${GAP}`);

/** As many as fit, dropping from the end but always keeping the last two, which lead back and to help. */
function fitting(hints: readonly Hint[], columns: number): readonly Hint[] {
  const width = hints.reduce((sum, hint) => sum + widthOf(hint), -GAP.length);
  return width <= columns || hints.length < 3 ? hints : fitting(hints.toSpliced(-3, 1), columns);
}

interface HintsProps {
  readonly hints: readonly Hint[];
  readonly columns: number;
}

function HintRow({ hints, columns }: HintsProps): ReactElement {
  const { look, router } = useSurroundings();
  const box = useRef<DOMElement>(null);
  const shown = fitting(hints, columns);
  useMouse(box, ({ kind, x }, inside) => {
    if (!inside || kind !== 'click') return false;
    let right = 0;
    const [keys] =
      shown.find((hint) => {
        right += widthOf(hint);
        return x < right;
      }) ?? [];
    const key = keys && (NAMED_KEYS[keys] ?? (isCharacter(keys) && keys));
    if (key) router.route({ type: 'key', key, clicked: true });
    return true;
  });
  const spans = shown.flatMap(([keys, action], index): Span[] => [
    [keys, { bold: true, color: look.accent }],
    [` ${action}${index < shown.length - 1 ? GAP : ''}`, { dim: look.dim }],
  ]);
  return (
    <Box ref={box} height={1} flexShrink={0}>
      <Painted lines={[paintSpans(spans)]} />
    </Box>
  );
}

/** One row of keys. A click on one presses it. */
export const Hints = memo(HintRow, (a, b) => a.columns === b.columns && a.hints.join() === b.hints.join());
