import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Input, InputParser } from '../../src/ui/terminal/input.ts';

const key = (name: string): Input => ({ type: 'key', key: name });

const SAMPLES: [string, Input[]][] = [
  ['h8\r', [key('h'), key('8'), key('enter')]],
  ['\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D', [key('up'), key('down'), key('shift-right'), key('left')]],
  ['\x1b[5~\x1b[3~\x1b[H\x1b[4~\x1b[Z', ['page-up', 'delete', 'home', 'end', 'shift-tab'].map(key)],
  ['\x03\x7f\t', [key('ctrl-c'), key('backspace'), key('tab')]],
  ['你好😀', [key('你'), key('好'), key('😀')]],
  ['\x1b\x1b[Ax', [key('escape'), key('up'), key('x')]],
  ['\x1b[<0;12;5M\x1b[<0;12;5m', [{ type: 'mouse', kind: 'click', x: 11, y: 4 }]],
  ['\x1b[<35;200;60M', [{ type: 'mouse', kind: 'move', x: 199, y: 59 }]],
  ['\x1b[<65;1;1M', [{ type: 'mouse', kind: 'wheel-down', x: 0, y: 0 }]],
  ['\x1b[M h8', [{ type: 'mouse', kind: 'click', x: 71, y: 23 }]],
  ['\x1b[200~a\x1b[A\r\x03\x1b[201~', [{ type: 'paste', text: 'a\x1b[A\r\x03' }]],
  ['\x1b[1;5R', [{ type: 'position', x: 4 }]],
  ['\x1b[15~\x1b[[A\x1b[I\x1b[?1;2c\x9b', []],
];

test.each(SAMPLES)('reads %j', (text, inputs) => {
  expect(new InputParser().push(text)).toEqual(inputs);
});

test('reads the same however the text is cut', () => {
  const property = fc.property(fc.array(fc.constantFrom(...SAMPLES)), fc.infiniteStream(fc.nat(6)), (samples, cuts) => {
    const parser = new InputParser();
    const rest = [...samples.map(([text]) => text).join('')];
    const read: Input[] = [];
    while (rest.length > 0) read.push(...parser.push(rest.splice(0, cuts.next().value + 1).join('')));
    expect(read).toEqual(samples.flatMap(([, inputs]) => inputs));
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test('a lone escape is a key once nothing follows it', () => {
  const parser = new InputParser();
  expect(parser.push('\x1b')).toEqual([]);
  expect(parser.patienceMs).toBeLessThan(100);
  expect(parser.flush()).toEqual([key('escape')]);
  expect(parser.patienceMs).toBeNull();
});
