import { CommanderError } from 'commander';
import { readSettingsFile } from '../settings/file.ts';
import { cliText } from '../ui/text/cli.ts';
import { chooseLanguage, LANGUAGES, type Language, setLanguage } from '../ui/text/language.ts';
import { Failure } from './failure.ts';
import { buildProgram, withDefaultCommand } from './program.ts';

const CLOSING_MS = 2000;

/** Read ahead of commander, since the commands are declared in that language. */
function languageFlag(args: readonly string[]): Language | undefined {
  const values = args.map((arg, index) => (args[index - 1] === '--lang' ? arg : /^--lang=(.*)/.exec(arg)?.[1]));
  const value = values.findLast(Boolean)?.trim().toLowerCase();
  return LANGUAGES.find((language) => language === value);
}

function report(error: unknown, json: boolean): void {
  // Commander ends this way after printing help.
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode;
    return;
  }
  const { code, message } =
    error instanceof Failure
      ? error
      : { code: 'unexpected', message: cliText().unexpected(error instanceof Error ? error.message : String(error)) };
  if (json) process.stdout.write(`${JSON.stringify({ event: 'error', code, message })}\n`);
  // A message may quote a file or an argument, which must not steer the terminal.
  else process.stderr.write(`gomoku: ${message.replace(/(?!\n)[\p{Control}\p{Bidi_Control}]/gu, '?')}\n`);
  process.exitCode = 1;
}

/** Runs a command line to its end. Whatever goes wrong becomes one message and an exit status. */
export async function run(args: readonly string[], version: string): Promise<void> {
  const json = args.includes('--json');
  setLanguage(chooseLanguage(languageFlag(args) ?? readSettingsFile().stored.language ?? 'auto'));

  // A listener that a command adds has something to close first, and ends the program itself.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (process.stdout.listenerCount('error') > 1) return;
    if (error.code !== 'EPIPE') report(error, false);
    process.exit();
  });
  process.stderr.on('error', () => {});
  process.on('uncaughtException', (error) => {
    if (process.listenerCount('uncaughtException') > 1) return;
    report(error, json);
    process.exit();
  });

  try {
    const program = buildProgram(version);
    await program.parseAsync(withDefaultCommand(program, args), { from: 'user' });
  } catch (error) {
    report(error, json);
    // A command that failed halfway may have left something open.
    setTimeout(() => process.exit(), CLOSING_MS).unref();
  }
}
