/** Whether the full screen can run. Pipes and Git Bash have no raw mode, and a dumb terminal no cursor. */
export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}
