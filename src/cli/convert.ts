import { convert, exportFile } from '../records/convert.ts';
import { type Format, formatOfFile } from '../records/formats.ts';
import { type LoadOptions, loadGames } from '../records/load.ts';
import { captionOf, recordText } from '../ui/text/records.ts';
import { Failure } from './failure.ts';
import { gameArgument, orFail, printNotes } from './game-argument.ts';

interface ConvertOptions extends LoadOptions {
  readonly to?: Format;
  readonly output?: string;
  readonly force?: boolean;
}

export async function convertCommand(source: string, options: ConvertOptions): Promise<void> {
  const { output = '-', force = false } = options;
  const format = options.to ?? formatOfFile(output);
  if (!format) throw new Failure('usage', recordText().whichFormat);
  const { games } = await gameArgument(loadGames(source, options));
  const { text, notes } = await orFail(() => convert(games, format, captionOf));
  printNotes(notes);
  if (output !== '-') await orFail(() => exportFile(output, text, force));
  // A pipe gets every character, but a comment must not steer a terminal.
  else process.stdout.write(process.stdout.isTTY ? text.replace(/(?!\r?\n|\t)[\p{Cc}\p{Bidi_Control}]/gu, '?') : text);
}
