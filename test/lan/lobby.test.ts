import { afterEach, expect, test } from 'vitest';
import { beginGame, LineProcess, playOut, stopLineProcesses } from '../support/line-process.ts';
import { Lan, removeNamespaces } from '../support/namespaces.ts';

afterEach(async () => {
  await stopLineProcesses();
  removeNamespaces();
});

test('people meet in the lobby at 30% loss, chat, whisper, and play a challenge', async () => {
  const lan = new Lan(3);
  lan.loss(0.3);
  const everyone = ['Otter', 'Heron', 'Wren'].map(
    (name, index) => new LineProcess(['lobby', '--name', name, '--rule', 'renju'], { prefix: lan.hosts[index].prefix }),
  );
  const [otter, heron, wren] = everyone;
  await Promise.all(everyone.map((each) => each.until(() => each.heard('joined').length === 3)));
  otter.type('/whisper heron psst', 'hello all', '/challenge Heron');
  await heron.waitFor({ event: 'challenge', name: 'Otter' });
  heron.type('/accept');
  await Promise.all([otter, heron].map((each) => each.waitFor({ event: 'place', place: 'room' })));
  await beginGame(otter, heron);
  await playOut(otter, heron, 'h8 h9');
  await wren.waitFor({ event: 'activity', name: 'Heron', activity: 'playing' });
  await heron.type('/resign').waitFor({ event: 'end', winner: 'black' });
  otter.type('/lobby');
  await heron.waitFor({ event: 'place', place: 'lobby' });
  await wren.waitFor({ event: 'chat' });

  expect(heron.heard('start')).toMatchObject([{ you: 'white', rule: 'renju' }]);
  expect([heron, wren].map((each) => each.heard('whisper').map(({ text }) => text))).toEqual([['psst'], []]);
  expect(wren.heard('chat')).toEqual([{ event: 'chat', from: 'Otter', text: 'hello all' }]);
  expect(await Promise.all(everyone.map((each) => each.finish()))).toEqual([0, 0, 0]);
});
