export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

/** One JSON object a line. JSON lets some characters that steer a terminal stand, so those are escaped too. */
export function printEvents(events: readonly object[]): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  printLines(events.map((event) => JSON.stringify(event).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, escaped)));
}
