import { once } from 'node:events';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { allPoints, formatPoint, PASS } from '../../../src/board/point.ts';
import { Brain } from '../../../src/engine/gomocup/brain.ts';
import { Settings } from '../../../src/engine/gomocup/settings.ts';
import { movesOfStones } from '../../../src/engine/gomocup/stones.ts';
import { line, scriptedEngine } from '../../support/engines.ts';
import { point } from '../../support/points.ts';

const firstFree = ({ size, moves }) => allPoints(size).find((free) => !moves.includes(free));

function brainWith(answer = (request, _control) => [line(firstFree(request))]) {
  const engine = scriptedEngine(answer);
  const replies: string[] = [];
  const write = (reply: string) => reply.startsWith('MESSAGE depth') || replies.push(reply);
  const brain = new Brain({ createEngine: () => engine, write, version: '1.2.3' });
  const send = (script: string) => script.split(';').map((command) => brain.receive(command));
  return { brain, engine, replies, send };
}

async function talk(script: string, answer?) {
  const { brain, engine, replies, send } = brainWith(answer);
  send(script);
  await brain.close();
  const request = engine.requests.at(-1);
  return { replies, request, position: request?.moves.map(formatPoint).join(' ') };
}

describe('commands', () => {
  test('a game, with rows counted from the top', async () => {
    const { replies, position } = await talk('START 20;BEGIN;TURN 8,6;TAKEBACK 1,19;TAKEBACK 8,6;TURN 2, 3');
    expect(replies).toEqual(['OK', '0,19', '1,19', 'OK', 'OK', '1,19']);
    expect(position).toBe('a1 c17');
  });

  test("Yixin-Board's manner", async () => {
    const { replies, request, position } = await talk('info rule 2;start 15 15;;yxboard;7,7,1;done;turn 0,0');
    expect(replies).toEqual(['OK', '0,14']);
    expect([request.rule, position]).toEqual(['renju', 'h8 a15']);
  });

  test('RESTART, RECTSTART, PLAY, ABOUT and the unknown', async () => {
    const { replies, position } = await talk('ABOUT;DANCE 1;RECTSTART 15,15;TURN 1,1;RESTART;PLAY 7,7;TURN 1,1');
    expect(replies.slice(2)).toEqual(['OK', '0,14', 'OK', '7,7', '0,14']);
    expect(replies.slice(0, 2)).toEqual([
      expect.stringMatching(/^name="lan-gomoku", version="1.2.3"/),
      'UNKNOWN DANCE',
    ]);
    expect(position).toBe('h8 b14');
  });

  test.each([
    [0, 'freestyle'],
    [1, 'standard'],
    [4, 'renju'],
    [8, 'loose-caro'],
    [9, 'caro'],
  ])('rule %i is %s', async (code, rule) => {
    expect((await talk(`START 15;INFO rule ${code};INFO colour blue;BEGIN`)).request.rule).toBe(rule);
  });

  test.each([
    ['BEGIN', 'send START'],
    ['START 8', 'unsupported size'],
    ['START x', 'unsupported size'],
    ['RECTSTART 15,20', 'unsupported size'],
    ['START 15;INFO rule 3;BEGIN', 'unsupported rule'],
    ['START 15;TURN 15,0', 'not a point'],
    ['START 15;BEGIN;TURN 0,14', 'point taken'],
    ['START 15;BEGIN;BEGIN', 'not empty'],
    ['START 15;TAKEBACK 1,1', 'no stone'],
    ['START 15;BOARD;1,1,3;DONE', 'expected x,y,1'],
    ['START 15;BOARD;1,1,1;1,1,2;DONE', 'point taken'],
    ['START 15;BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;DONE', 'game is over'],
    ['START 15;SWAP2BOARD;1,1;DONE', '0, 3 or 5'],
    ['START 15;SWAP2BOARD;1,1;1,1;2,2;DONE', '0, 3 or 5'],
  ])('%s is an error, and the engine goes on', async (script, reason) => {
    const { replies } = await talk(`${script};INFO rule 0;START 15;BEGIN`);
    expect(replies.slice(-3)).toEqual([expect.stringMatching(`^ERROR .*${reason}`), 'OK', '0,14']);
  });

  test('six in a row does not end a standard game', async () => {
    const { replies } = await talk('START 15;INFO rule 1;BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;5,0,2;DONE');
    expect(replies).toEqual(['OK', '0,14']);
  });

  test.each([
    ['in playing order', '7,7,1;0,0,2;8,7,1;0,2,2;9,6,1;0,4,2;9,5,1;0,6,2', 'FORBID 0907.'],
    ['as the opponent', '7,7,2;0,0,1;8,7,2;0,2,1;9,6,2;0,4,1;9,5,2;0,6,1', 'FORBID 0907.'],
    ['by colour', '0,0,2;0,2,2;0,4,2;0,6,2;7,7,1;8,7,1;9,6,1;9,5,1', 'FORBID 0907.'],
    ['with White next', '7,7,2;0,0,1;8,7,2;0,2,1;9,6,2;0,4,1;9,5,2', 'FORBID .'],
  ])('YXSHOWFORBID with stones %s', async (_, stones, reply) => {
    expect((await talk(`START 15;INFO rule 4;YXBOARD;${stones};DONE;YXSHOWFORBID`)).replies).toEqual(['OK', reply]);
  });

  test('YXSTOP ends the thought in progress and not the next', async () => {
    const stopped: boolean[] = [];
    const { brain, engine, replies, send } = brainWith(async (request, { signal }) => {
      if (signal) stopped.push(signal.aborted);
      if (signal) await once(signal, 'abort');
      return [line(firstFree(request))];
    });
    send('START 15;BEGIN');
    await vi.waitFor(() => expect(engine.requests).toHaveLength(2));
    send('YXSTOP;TURN 1,1');
    await vi.waitFor(() => expect(engine.requests).toHaveLength(3));
    expect(replies).toEqual(['OK', '0,14']);
    expect(send('END')).toEqual([false]);
    await brain.close();
    expect(stopped).toEqual([false, false]);
  });
});

describe('a setting that needs new workers', () => {
  async function whileStarting(turnMs: number) {
    let finishStarting = () => {};
    const started = new Promise<void>((resolve) => {
      finishStarting = resolve;
    });
    const old = { ...scriptedEngine(() => [line(point('a1'))]), close: vi.fn(async () => {}) };
    const fresh = scriptedEngine(() => started.then(() => [line(point('b1'))]));
    const engines = [old, fresh];
    const replies: string[] = [];
    const write = (reply: string) => reply.startsWith('MESSAGE') || replies.push(reply);
    const brain = new Brain({ createEngine: () => engines.shift(), write, version: '1.2.3' });
    for (const command of ['START 15', 'INFO hash_size 1024', `INFO timeout_turn ${turnMs}`, 'TURN 7,7']) {
      brain.receive(command);
    }
    await vi.waitFor(() => expect(fresh.requests).toHaveLength(1));
    return { brain, old, replies, finishStarting };
  }

  test('does not hold up a hurried move, and holds once they are ready', async () => {
    const { brain, old, replies, finishStarting } = await whileStarting(100);
    await vi.waitFor(() => expect(replies).toEqual(['OK', '0,14']));
    finishStarting();
    await new Promise(setImmediate);
    brain.receive('TURN 8,8');
    await vi.waitFor(() => expect(replies).toEqual(['OK', '0,14', '1,14']));
    expect(old.close).toHaveBeenCalledOnce();
  });

  test('holds from the first move when there is time', async () => {
    const { brain, replies, finishStarting } = await whileStarting(60_000);
    finishStarting();
    await brain.close();
    expect(replies).toEqual(['OK', '1,14']);
  });
});

describe('SWAP2BOARD', () => {
  const three = 'START 15;SWAP2BOARD;7,7;8,7;9,9';
  const judging = (chance: number) => (request) => [line(request.only?.[0] ?? firstFree(request), chance)];

  test('opens with three stones', async () => {
    expect((await talk('START 15;SWAP2BOARD;DONE', judging(0.5))).replies[1]).toMatch(/^\d+,\d+ \d+,\d+ \d+,\d+$/);
  });

  test.each([
    [`${three};DONE`, 0.2, 'SWAP'],
    [`${three};DONE`, 0.8, '0,14'],
    [`${three};3,3;4,4;DONE`, 0.2, 'SWAP'],
    [`${three};3,3;4,4;DONE`, 0.8, '0,14'],
  ])('%s with White at %f gives %s', async (script, chance, reply) => {
    expect((await talk(script, judging(chance))).replies).toEqual(['OK', reply]);
  });

  test('hands an even position back, sometimes', async () => {
    const random = vi.spyOn(Math, 'random').mockReturnValue(0.1);
    const { replies } = await talk(`${three};DONE`, judging(0.5)).finally(() => random.mockRestore());
    expect(replies[1]).toMatch(/^\d+,\d+ \d+,\d+$/);
  });

  test.each([
    [0.2, 'h8 i8 j6 a15'],
    [0.8, 'h8 i8 j6 a1 a15'],
  ])('TURN goes on from there', async (chance, position) => {
    expect((await talk(`${three};DONE;TURN 0,0`, judging(chance))).position).toBe(position);
  });
});

describe('a position', () => {
  test('keeps each stone with its owner, in any order and with any counts', () => {
    const stone = fc.record({ point: fc.constantFrom(...allPoints(9)), own: fc.boolean() });
    const property = fc.property(fc.uniqueArray(stone, { selector: (each) => each.point }), (stones) => {
      const moves = movesOfStones(stones);
      expect(moves.filter((move) => move !== PASS)).toHaveLength(stones.length);
      for (const { point, own } of stones) expect((moves.length - moves.indexOf(point)) % 2 === 0).toBe(own);
      expect(moves.some((move, ply) => move === PASS && moves[ply + 1] === PASS)).toBe(false);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    ['-a1 +b1', 'b1 a1'],
    ['+b1 -a1 -c1', 'a1 b1 c1'],
    ['+a1 +b1 -c1', 'a1 pass b1 c1'],
    ['-a1 -b1', 'a1 pass b1'],
  ])('%s is the game %s', (stones, moves) => {
    const owned = stones.split(' ').map((stone) => ({ own: stone[0] === '+', point: point(stone.slice(1)) }));
    expect(movesOfStones(owned).map(formatPoint).join(' ')).toBe(moves);
  });
});

describe('settings', () => {
  function settingsOf(values: object) {
    const settings = new Settings();
    for (const [key, value] of Object.entries(values)) settings.set(key, String(value));
    return settings;
  }
  const clock = (leftMs: number) => ({ leftMs, incrementMs: 0 });

  test.each([
    [{}, { timeMs: 4890 }],
    [{ timeout_turn: 1000, timeout_match: 0, time_left: 5 }, { timeMs: 950 }],
    [{ timeout_turn: 0, time_left: 2147483647 }, { timeMs: 1 }],
    [{ timeout_match: 60000 }, { clock: clock(59940) }],
    [{ timeout_match: 60000, time_left: -20 }, { clock: clock(1) }],
    [{ max_node: 500, max_depth: 0 }, { maxNodes: 500 }],
  ])('%j, 10 ms after the command, gives %j', (values, limits) => {
    expect(settingsOf(values).limits(10)).toEqual(limits);
  });

  test('the clock runs without time_left, and starts again with a new game', () => {
    const settings = settingsOf({ timeout_match: 10050 });
    settings.spend(4000);
    expect(settings.limits(0).clock).toEqual(clock(6000));
    settings.newGame();
    expect(settings.limits(0).clock).toEqual(clock(10000));
  });

  test('little memory means a small table and one thread', () => {
    const MB = 2 ** 20;
    const tight = settingsOf({ max_memory: 120 * MB, thread_num: 8, hash_size: 500_000 });
    expect(tight.engineOptions).toEqual({ threads: 1, hashBytes: 8 * MB });
    expect(settingsOf({ max_memory: 0, hash_size: 131072 }).engineOptions.hashBytes).toBe(128 * MB);
  });
});
