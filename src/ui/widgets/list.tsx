import { Box, type DOMElement, Text } from 'ink';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { useLook } from '../shell/context.ts';
import { useKeyMap, useMouse } from '../shell/hooks.ts';
import { Line } from './text.tsx';

interface ListProps<Item> {
  readonly items: readonly Item[];
  readonly selected: number;
  readonly onSelect: (index: number) => void;
  /** Enter, or a click. */
  readonly onChoose?: (item: Item, index: number) => void;
  /** The most rows to show. Only these are drawn, however long the list is. */
  readonly rows?: number;
  /** False while the keys belong to something else. */
  readonly focused?: boolean;
  /** One row of text, which follows a pointer of two columns. */
  readonly children: (item: Item, selected: boolean) => ReactNode;
}

/** Rows to choose from, by arrows, page keys, the wheel or the mouse. */
export function List<Item>(props: ListProps<Item>): ReactElement {
  const { items, onSelect, onChoose, rows = items.length, focused = true, children } = props;
  const look = useLook();
  const box = useRef<DOMElement>(null);
  const top = useRef(0);
  const within = (index: number): number => Math.max(0, Math.min(items.length - 1, index));
  const selected = within(props.selected);
  top.current = Math.max(0, selected - rows + 1, Math.min(top.current, selected, items.length - rows));

  const choose = (index: number): void => {
    const item = items[index];
    if (item !== undefined) onChoose?.(item, index);
  };
  const go = (index: number) => () => onSelect(within(index));
  useKeyMap(
    focused && items.length > 0
      ? {
          up: go((selected + items.length - 1) % items.length),
          down: go((selected + 1) % items.length),
          'page-up': go(selected - rows),
          'page-down': go(selected + rows),
          home: go(0),
          end: go(items.length),
          enter: onChoose && (() => choose(selected)),
        }
      : {},
  );
  useMouse(box, ({ kind, y }, inside) => {
    if (!inside || !focused) return false;
    const wheel = { 'wheel-up': -1, 'wheel-down': 1 }[kind as string];
    onSelect(within(wheel ? selected + wheel : top.current + y));
    if (kind === 'click') choose(top.current + y);
    return true;
  });

  return (
    <Box ref={box} flexDirection="column" flexShrink={0}>
      {items.slice(top.current, top.current + rows).map((item, row) => {
        const index = top.current + row;
        const current = focused && index === selected;
        return (
          <Line key={index} bold={current}>
            <Text color={look.accent}>{current ? '▸ ' : '  '}</Text>
            {children(item, current)}
          </Line>
        );
      })}
    </Box>
  );
}
