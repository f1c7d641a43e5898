import { Box, type DOMElement, Text } from 'ink';
import { type ReactElement, useRef, useState } from 'react';
import { useLook } from '../shell/context.ts';
import { useInputs, useMouse } from '../shell/hooks.ts';
import { type Draft, edited, withText } from './editing.ts';
import { Dim, fit, Line, widest, wrap } from './text.tsx';
import { DraftView } from './text-field.tsx';

interface Labelled {
  readonly label: string;
  /** Shown while the field is selected. */
  readonly about: string;
}

export type Field =
  | (Labelled & { readonly shown: string; readonly step: (by: 1 | -1) => void })
  | (Labelled & { readonly draft: Draft; readonly placeholder: string; readonly edit: (draft: Draft) => void });

/** A field that goes round a list of values. */
export function choiceField<Value>(
  [label, about]: readonly [string, string],
  values: readonly Value[],
  value: Value,
  name: (value: Value) => string,
  onChange: (value: Value) => void,
): Field {
  const step = (by: number): void => onChange(values.at((values.indexOf(value) + by) % values.length) as Value);
  return { label, about, shown: name(value), step };
}

export function textField(
  [label, about]: readonly [string, string],
  draft: Draft,
  placeholder: string,
  edit: (draft: Draft) => void,
): Field {
  return { label, about, draft, placeholder, edit };
}

const VALUE_COLUMNS = 16;

/** Up and down choose a field. Left and right, a click or typing change it. */
export function Form({
  fields,
  columns,
}: {
  readonly fields: readonly Field[];
  readonly columns: number;
}): ReactElement {
  const look = useLook();
  const box = useRef<DOMElement>(null);
  const [selected, setSelected] = useState(0);
  const field = fields[selected];
  const indent = widest(fields.map(({ label }) => label)) + 4;

  useInputs((input) => {
    if (!field) return false;
    const key = input.type === 'key' ? input.key : '';
    const move = { up: -1, 'shift-tab': -1, down: 1, tab: 1 }[key];
    const step = ({ left: -1, right: 1, ' ': 1 } as const)[key];
    if (move) setSelected((selected + move + fields.length) % fields.length);
    else if ('step' in field && step) field.step(step);
    else if ('draft' in field) {
      const draft = input.type === 'paste' ? withText(field.draft, input.text) : edited(field.draft, key);
      if (!draft) return false;
      field.edit(draft);
    } else return false;
    return true;
  });
  useMouse(box, ({ kind, x, y }, inside) => {
    const clicked = fields[y];
    if (!inside || !clicked || kind !== 'click') return false;
    setSelected(y);
    if ('step' in clicked && x >= indent) clicked.step(x < indent + 2 ? -1 : 1);
    return true;
  });

  return (
    <>
      <Box ref={box} flexDirection="column" flexShrink={0}>
        {fields.map((row) => {
          const current = row === field;
          const arrow = (symbol: string): ReactElement => <Text color={look.accent}>{current ? symbol : ' '}</Text>;
          return (
            <Box key={row.label} height={1}>
              <Text bold={current}>
                {arrow('▸')} {fit(row.label, indent - 2)}
                {'step' in row ? arrow('◂') : ' '}{' '}
              </Text>
              {'step' in row ? (
                <Line bold={current}>
                  {fit(row.shown, Math.min(VALUE_COLUMNS, columns - indent - 3))}
                  {arrow('▸')}
                </Line>
              ) : (
                <DraftView
                  draft={row.draft}
                  columns={columns - indent - 2}
                  placeholder={row.placeholder}
                  caret={current}
                />
              )}
            </Box>
          );
        })}
      </Box>
      <Box marginTop={1} marginLeft={2}>
        <Dim>{wrap(field?.about ?? '', columns - 2).join('\n')}</Dim>
      </Box>
    </>
  );
}
