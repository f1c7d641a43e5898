import { Box, type DOMElement, measureElement, useCursor } from 'ink';
import { type ReactElement, type RefObject, useEffect, useRef, useState } from 'react';
import stringWidth from 'string-width';
import { useActive } from '../shell/context.ts';
import { useInputs } from '../shell/hooks.ts';
import { type Draft, draftOf, edited, textOf, withText } from './editing.ts';
import { Dim, graphemes, Line } from './text.tsx';

interface DraftViewProps {
  readonly draft: Draft;
  readonly columns: number;
  readonly placeholder?: string;
  readonly caret?: boolean;
}

/** The end of `text` that fits, after a mark if that is not all. */
function tail(text: string, columns: number): string {
  if (stringWidth(text) <= columns) return text;
  let width = 1;
  const characters = graphemes(text);
  const cut = characters.findLastIndex((character) => {
    width += stringWidth(character);
    return width > columns;
  });
  return `…${characters.slice(cut + 1).join('')}`;
}

function Caret({ box, column }: { readonly box: RefObject<DOMElement | null>; readonly column: number }): null {
  const [origin, setOrigin] = useState<{ readonly x: number; readonly y: number }>();
  useCursor().setCursorPosition(origin && { x: origin.x + column, y: origin.y });
  useEffect(() => {
    const now = box.current && measureElement(box.current);
    if (now && (now.x !== origin?.x || now.y !== origin.y)) setOrigin(now);
  });
  return null;
}

/** Shows a draft with the terminal's own cursor at the caret, as input methods need. */
export function DraftView({ draft, columns, placeholder, caret = true }: DraftViewProps): ReactElement {
  const shown = useActive() && caret;
  const box = useRef<DOMElement>(null);
  const before = !caret ? draft.before : tail(draft.before, columns - 2);
  return (
    <Box ref={box} width={columns} flexShrink={0}>
      <Line>{textOf(draft) === '' ? <Dim>{placeholder}</Dim> : before + draft.after}</Line>
      {shown && <Caret box={box} column={stringWidth(before)} />}
    </Box>
  );
}

interface TextFieldProps {
  readonly initial?: string;
  readonly columns: number;
  readonly placeholder?: string;
  readonly onSubmit: (text: string) => void;
  readonly onCancel: () => void;
  readonly onChange?: (text: string) => void;
}

/** One line of text to edit. While it is shown it takes every key. */
export function TextField({ initial = '', onSubmit, onCancel, onChange, ...view }: TextFieldProps): ReactElement {
  const [draft, setDraft] = useState(draftOf(initial));
  const change = (next: Draft | null): void => {
    if (!next) return;
    setDraft(next);
    onChange?.(textOf(next));
  };
  useInputs((input) => {
    if (input.type === 'paste') change(withText(draft, input.text));
    else if (input.type !== 'key') return false;
    else if (input.key === 'enter') onSubmit(textOf(draft).trim());
    else if (input.key === 'escape') onCancel();
    else change(edited(draft, input.key));
    return true;
  });
  return <DraftView draft={draft} {...view} />;
}
