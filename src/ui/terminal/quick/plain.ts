/** The characters that screens usually hold. None of them joins with its neighbour, or is an emoji on its own. */
const NARROW = ' -~·×–—‘’“”•…‹›←-↓─-◯✓✗';
const WIDE = '、。《》「」\\u4e00-\\u9fff！-～';

export const WIDE_CHARACTERS = new RegExp(`[${WIDE}]`, 'g');
export const PLAIN_LINE = new RegExp(`^[${NARROW}${WIDE}]*$`);
/** Styles and line ends too. */
export const PLAIN_TEXT = new RegExp(`^[${NARROW}${WIDE}\\n\\x1b]*$`);
