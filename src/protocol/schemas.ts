import * as v from 'valibot';
import { cleanText } from './text.ts';

/** Any string, cleaned and cut to `maxLength`. */
export const cleanedText = (maxLength: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.transform((text) => cleanText(text, maxLength)),
  );

export const Port = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(0xffff));
