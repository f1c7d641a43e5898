import { type Card, type Size, useBodySize, useCard } from '../shell/page.tsx';
import { TABLE_WIDTH } from './library-tables.tsx';

/** The heading with a blank row above, one below the table, two rows on the chosen game, and one for a question or a notice. */
const OTHER_ROWS = 6;
const LEAST_TABLE_WIDTH = 76;
/** For a picture of 15x15 with large stones, of any board with small ones, and of 15x15 with those. Each has a gap. */
const PICTURE_WIDTHS = [67, 46, 36];

/** The table has `columns`, and as many rows as the picture beside it. */
export function useLibraryLayout(): { card: Card; picture: Size; columns: number } {
  const body = useBodySize();
  const pictureWidth = PICTURE_WIDTHS.find((width) => width + LEAST_TABLE_WIDTH <= body.columns) ?? 0;
  // Short of the window's width, so that the outline fits.
  const most = Math.min(TABLE_WIDTH + pictureWidth, Math.max(LEAST_TABLE_WIDTH + pictureWidth, body.columns - 6));
  const card = useCard({ columns: pictureWidth > 0 ? most : TABLE_WIDTH, rows: 38 });
  const picture: Size = { columns: pictureWidth - 2, rows: card.height - OTHER_ROWS };
  return { card, picture, columns: card.width - pictureWidth };
}
