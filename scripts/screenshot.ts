// npm run screenshot: the pictures in docs/images, taken from the built game on loopback.
// They need the fonts DejaVu Sans Mono and Noto Sans CJK SC.
import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { gomokuInTerminal, KEYS, type TerminalOptions, type TestTerminal } from '../test/support/terminal.ts';

const FOLDER = 'docs/images';
const LOOPBACK = ['--interface', '127.0.0.1'];
const MOVES = 'h8 i9 g9 i7 i8 g8 h9 h7 j7 g10 f10 j8 k9 g7 f7 g6 g5 f9 e10 i6'.split(' ');

const SCENES = [
  { file: 'game', language: 'en', room: 'Kitchen', names: ['Otter', 'Heron', 'Wren'], chat: ['good luck!', 'you too'] },
  {
    file: 'game-zh',
    language: 'zh',
    room: '茶水间',
    names: ['水獭', '苍鹭', '云雀'],
    chat: ['请多指教！', '彼此彼此'],
  },
] as const;

const running: TestTerminal[] = [];

function start(args: readonly string[], options?: TerminalOptions): TestTerminal {
  const terminal = gomokuInTerminal(args, options);
  running.push(terminal);
  return terminal;
}

async function pictureGame({ file, language, room, names, chat }: (typeof SCENES)[number]): Promise<void> {
  const as = (name: string): string[] => ['--name', name, '--lang', language, ...LOOPBACK];
  const host = start(['host', '--room', room, '--rule', 'renju', '--clock', '5+3', ...as(names[0])], {
    columns: 146,
    rows: 52,
  });
  const guest = start(['join', room, ...as(names[1])]);
  for (const player of [guest, host]) await player.waitFor(new RegExp(`${names[0]}[\\s\\S]*${names[1]}`));
  start(['watch', room, ...as(names[2])]);
  await host.waitFor(names[2]);
  for (const player of [host, guest]) player.type(KEYS.enter);
  for (const player of [host, guest]) await player.waitFor(/h8/);
  for (const [index, move] of MOVES.entries()) {
    const [mover, other] = index % 2 ? [guest, host] : [host, guest];
    if (chat[index]) mover.type(KEYS.tab, chat[index], KEYS.enter);
    mover.type(move, KEYS.enter);
    await other.waitFor(new RegExp(`\\d\\.( \\w+)? +${move}\\b`));
  }
  host.type(KEYS.right.repeat(5), KEYS.down.repeat(5));
  await host.waitFor(/┏.*\n +5 /);
  await host.picture(`${FOLDER}/${file}.png`);
  await Promise.all(running.splice(0).map((terminal) => terminal.close()));
}

execSync('npm run --silent build', { stdio: 'inherit' });
mkdirSync(FOLDER, { recursive: true });
try {
  for (const scene of SCENES) await pictureGame(scene);
  const menu = start(['--name', 'Otter']);
  await menu.waitFor('Host a game');
  await menu.picture(`${FOLDER}/menu.png`);
} finally {
  await Promise.all(running.map((terminal) => terminal.close()));
}
