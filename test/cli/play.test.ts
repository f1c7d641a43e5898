import { readdirSync, readFileSync, readlinkSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { readJournal, wholeJournal } from '../../src/session/journal-lines.ts';
import { LineProcess, stopLineProcesses, temporaryHome } from '../support/line-process.ts';

afterEach(stopLineProcesses);

const filesIn = (home, folder) => readdirSync(join(home, folder)).map((name) => join(home, folder, name));
const codes = (game) => game.heard('error').map(({ code }) => code);

async function run(args, lines, home = temporaryHome()) {
  const game = new LineProcess(args, { home }).type(...lines);
  return Object.assign(game, { status: await game.finish() });
}

test('two people play to five, with moves as people type them and mistakes refused', async () => {
  const lines = [
    '\ufeffH8\r',
    'h8',
    '',
    'a 1',
    'ｉ８',
    'p1',
    'z99',
    '/nope',
    '2a',
    'j-8',
    'a3',
    'k8',
    'a4',
    'l8',
    'a5',
  ];
  const game = await run(['play', '--two-player'], lines);
  expect([game.status, game.moves]).toEqual([0, 'h8 a1 i8 a2 j8 a3 k8 a4 l8']);
  expect(codes(game)).toEqual(['point-taken', 'off-board', 'bad-point', 'unknown-command', 'game-over']);
  expect(game.heard('end')).toMatchObject([{ winner: 'black', reason: 'five' }]);
  expect(readFileSync(filesIn(game.home, 'games')[0], 'utf8')).toContain('RE[B+');
  expect(filesIn(game.home, 'unfinished')).toEqual([]);
});

test('a forbidden move is refused with its reason', async () => {
  const game = await run(['play', '--two-player', '--rule', 'renju'], 'f8 a1 g8 c1 h9 e1 h10 g1 h8'.split(' '));
  expect(game.heard('error')).toEqual([
    {
      event: 'error',
      code: 'double-three',
      point: 'h8',
      message: 'h8 is forbidden to Black: it makes two open threes.',
    },
  ]);
});

test('the computer opens as Black, answers, hints, and lets moves be taken back', async () => {
  const game = await run(['play', '--color', 'white', '--level', '1'], ['a1', '/hint', '/undo', '/draw']);
  expect(game.events.map(({ event }) => event)).toEqual([
    'start',
    'move',
    'move',
    'move',
    'hint',
    'sync',
    'offer',
    'declined',
  ]);
  expect(game.moves).toBe(game.heard('move')[0].point);
});

test('the computer takes its part in an opening', async () => {
  const game = await run(['play', '--opening', 'swap', '--level', '1'], ['h8', 'a1', 'i8']);
  expect(game.heard('chose')).toMatchObject([{ color: 'black', you: 'white' }]);
});

test('a clock runs out offline', async () => {
  const game = new LineProcess(['play', '--two-player', '--clock', '0.005+0']);
  expect(await game.waitFor({ event: 'end' })).toMatchObject({ winner: 'white', reason: 'time' });
});

test.runIf(process.platform === 'linux')('an offline game opens no network socket', async () => {
  const game = new LineProcess(['play', '--level', '1']).type('h8');
  await game.waitFor({ ply: 2 });
  const open = filesIn(`/proc/${game.child.pid}`, 'fd').map((path) => readlinkSync(path));
  const tables = ['udp', 'tcp'].map((name) => readFileSync(`/proc/net/${name}`, 'utf8')).join('');
  const inodes = open.flatMap((target) => /^socket:\[(\d+)]/.exec(target)?.[1] ?? []);
  expect(inodes.filter((inode) => tables.includes(` ${inode} `))).toEqual([]);
});

test('a killed game is resumed by one program only, into the same file', async () => {
  const killed = new LineProcess(['play', '--two-player']).type('h8', 'h9');
  const { home } = killed;
  await killed.waitFor({ ply: 2 });
  expect(codes(await run(['resume'], [], home))).toEqual(['nothing-to-resume']);
  await killed.kill();
  if (process.platform !== 'win32') expect(statSync(filesIn(home, 'unfinished')[0]).mode & 0o077).toBe(0);
  const resumed = await run(['resume'], ['i8'], home);
  expect([resumed.heard('sync')[0].moves, resumed.moves]).toEqual([['h8', 'h9'], 'h8 h9 i8']);
  expect(filesIn(home, 'games')).toHaveLength(1);
});

test('damaged saves give a message and are not overwritten', async () => {
  const { home } = await run(['play', '--two-player'], ['h8', 'h9']);
  const [record] = filesIn(home, 'games');
  writeFileSync(record, 'garbage');
  const resumed = await run(['resume'], ['i8'], home);
  expect([codes(resumed), resumed.moves, readFileSync(record, 'utf8')]).toEqual([
    ['save-damaged'],
    'h8 h9 i8',
    'garbage',
  ]);

  const [journal] = filesIn(home, 'unfinished');
  const sound = readFileSync(journal, 'utf8');
  const damages = [
    [sound.slice(0, 50), 'journal-damaged'],
    [sound.replace('"size":15', '"size":19'), 'journal-damaged'],
    [sound.replace('"version":1', '"version":2'), 'journal-newer'],
  ];
  for (const [content, code] of damages) {
    writeFileSync(journal, content);
    const refused = await run(['resume'], [], home);
    expect([refused.status, codes(refused), readFileSync(journal, 'utf8')]).toEqual([1, [code], content]);
  }
});

const MOVES = 'h8 h9 i8 i9 j8';
test.each([
  ['is cut short', (text) => text.slice(0, text.indexOf('"turn":3')), 'h8 h9 i8'],
  ['ends in zeros', (text) => `${text}\0\0\0\0`, MOVES],
  ['has one legal move for another', (text) => text.replace('"point":430', '"point":431'), 'h8 h9'],
  ['lacks a line', (text) => text.replace(/.*"turn":1.*\n/, ''), 'h8'],
])('a journal that %s is kept, and the game goes on from it and from the record', async (_, damage, trusted) => {
  for (const hasRecord of [true, false]) {
    const { home } = await run(['play', '--two-player', '--clock', '5+0'], MOVES.split(' '));
    const [journal] = filesIn(home, 'unfinished');
    const damaged = damage(readFileSync(journal, 'utf8'));
    writeFileSync(journal, damaged);
    if (!hasRecord) rmSync(filesIn(home, 'games')[0]);
    const resumed = await run(['resume'], ['a1'], home);
    expect(resumed.moves).toBe(`${hasRecord ? MOVES : trusted} a1`);
    const kept = filesIn(home, 'unfinished').find((path) => /damaged.*jsonl$/.test(path));
    expect(resumed.heard('error')[0]).toMatchObject({
      code: 'journal-repaired',
      message: expect.stringContaining(kept),
    });
    const again = await run(['resume'], [], home);
    expect([codes(again), again.moves, readFileSync(kept, 'utf8')]).toEqual([[], resumed.moves, damaged]);
    expect(filesIn(home, 'games')).toHaveLength(1);
  }
});

test('the record makes up for a takeback and an opening in the damaged part of a journal', async () => {
  const lines = ['h8', 'a1', '/undo', 'h9', 'i8', '/black', 'i9'];
  const { home } = await run(['play', '--two-player', '--opening', 'swap'], lines);
  const [journal] = filesIn(home, 'unfinished');
  writeFileSync(journal, readFileSync(journal, 'utf8').replace('"undo"', '"un'));
  const resumed = await run(['resume'], ['j8'], home);
  expect([codes(resumed), resumed.moves]).toEqual([['journal-repaired'], 'h8 h9 i8 i9 j8']);
});

test('the record makes up for whole lines that a power cut took from a journal', async () => {
  const { home } = await run(['play', '--two-player'], MOVES.split(' '));
  const [journal] = filesIn(home, 'unfinished');
  const text = readFileSync(journal, 'utf8');
  writeFileSync(journal, text.slice(0, text.indexOf('\n', text.indexOf('"turn":0')) + 1));
  const resumed = await run(['resume'], ['a1'], home);
  expect([codes(resumed), resumed.moves, filesIn(home, 'games').length]).toEqual([[], `${MOVES} a1`, 1]);
});

test('a record that missed a takeback and a new move does not undo them', async () => {
  const { home } = await run(['play', '--two-player'], MOVES.split(' '));
  const [record] = filesIn(home, 'games');
  const earlier = readFileSync(record);
  await run(['resume'], ['/undo', '/undo', 'a1'], home);
  writeFileSync(record, earlier);
  expect((await run(['resume'], [], home)).moves).toBe('h8 h9 i8 a1');
});

test('help names what a command takes in Chinese too', async () => {
  const game = await run(['play', '--two-player', '--lang', 'zh'], ['/mute']);
  expect(game.heard('error')[0].message).toBe('用法：/mute 昵称');
});

test('play goes on when nothing can be saved', async () => {
  const home = temporaryHome();
  for (const folder of ['games', 'unfinished']) writeFileSync(join(home, folder), '');
  const game = await run(['play', '--two-player'], ['h8', 'h9', 'i8'], home);
  expect([game.status, codes(game), game.moves]).toEqual([0, ['save-failed'], 'h8 h9 i8']);
});

test('an engine that crashes gives a message, and the game is kept', async () => {
  const home = temporaryHome();
  const script = join(home, 'engine.cjs');
  writeFileSync(
    script,
    "process.stdin.on('data', (text) => /START/.test(text) ? console.log('OK') : /TURN|BOARD/.test(text) && process.exit(3));",
  );
  const game = await run(['play', '--engine', `"${process.execPath}" "${script}"`], ['h8', '/retry'], home);
  expect([codes(game), game.moves]).toEqual([['engine-failed', 'engine-failed'], 'h8']);
  expect(filesIn(home, 'unfinished')).toHaveLength(1);
});

test.each([
  [['play', '--opening', 'soosyrv'], 'usage'],
  [['play', '--clock', 'soon'], 'usage'],
  [['play', '--size', '8'], 'usage'],
  [['play', '--engine', 'no-such-engine'], 'engine-not-found'],
])('%j is refused', async (args, code) => {
  const game = await run(args, []);
  expect([game.status, codes(game), game.stderr]).toEqual([1, [code], '']);
});

test('/board steps back through the game', async () => {
  const game = await run(['play', '--two-player'], ['h8', 'h9', 'h10', '/board 2', '/board 4', '/board']);
  expect(game.heard('board').map(({ moves }) => moves.join(' '))).toEqual(['h8 h9', 'h8 h9 h10']);
  expect(codes(game)).toEqual(['no-such-move']);
});

test('a record that the journal never came to note is found again', async () => {
  const { home } = await run(['play', '--level', '1'], ['h8']);
  const [journal] = filesIn(home, 'unfinished');
  const { game, ...head } = readJournal(journal).journal;
  writeFileSync(journal, wholeJournal({ ...head, game: { ...game, recordPath: null } }).text);
  const resumed = await run(['resume'], ['a1'], home);
  expect([codes(resumed), filesIn(home, 'games').map((path) => readFileSync(path, 'utf8').includes('B[ao]'))]).toEqual([
    [],
    [true],
  ]);
});
