import { PLAIN_TEXT } from './plain.ts';

/**
 * The bundle uses this in place of `Intl.Segmenter`, which is slow to make and to run. Ink's libraries make several as
 * they load, but plain text needs none.
 */
class Segmenter {
  readonly #arguments: ConstructorParameters<typeof Intl.Segmenter>;
  #real: Intl.Segmenter | undefined;

  constructor(...given: ConstructorParameters<typeof Intl.Segmenter>) {
    this.#arguments = given;
  }

  segment(input: string): Iterable<Intl.SegmentData> & Pick<Intl.Segments, 'containing'> {
    const byCharacter = (this.#arguments[1]?.granularity ?? 'grapheme') === 'grapheme';
    if (byCharacter && PLAIN_TEXT.test(input)) {
      const segments = [...input].map((segment, index) => ({ segment, index, input }));
      return Object.assign(segments, { containing: (index = 0) => segments[index] });
    }
    this.#real ??= new globalThis.Intl.Segmenter(...this.#arguments);
    return this.#real.segment(input);
  }
}

export { Segmenter as 'Intl.Segmenter' };
