import { afterAll, test } from 'vitest';
import { orderOf, steer } from '../arcade/steering.ts';
import { LineProcess, stopLineProcesses } from '../support/line-process.ts';
import { Lan, Namespace, removeNamespaces } from '../support/namespaces.ts';

afterAll(async () => {
  await stopLineProcesses();
  removeNamespaces();
});

// The games run in real time, so these tests run side by side.
test.concurrent.for([
  [['maze'], 'end', { winners: ['Heron'], reason: 'arrived' }],
  [['tanks', '--score', '1'], 'end', { winners: ['Heron'], reason: 'score', teams: { red: 0, blue: 1 } }],
  [['arena'], 'wave', { winners: [], reason: 'fallen' }],
])(
  '%j at 30 percent loss each way ends alike for both players and a late spectator',
  async ([game, playUntil, result], { expect }) => {
    const lan = new Lan(3);
    lan.loss(0.3);
    const on = (index: number, ...args: string[]) => new LineProcess(args, { prefix: lan.hosts[index].prefix });
    const host = on(0, 'arcade', ...game, '--seed', '4', '--name', 'Otter', '--room', 'Kitchen');
    const guest = on(1, 'arcade', game[0], '--join', '--name', 'Heron').type('/ready');
    await host.waitFor({ event: 'joined', name: 'Heron' });
    await host.type('/ready').waitFor({ event: 'start' });
    const spectator = on(2, 'watch', 'Kitchen');
    await spectator.waitFor({ event: 'start', game: game[0], you: null });
    await steer(guest, 1, (input) => guest.type(orderOf(input)), playUntil);
    guest.type('stop');

    const ends = await Promise.all([host, guest, spectator].map((member) => member.waitFor({ event: 'end' })));
    expect(ends[0]).toMatchObject(result);
    expect(ends).toEqual([ends[0], ends[0], ends[0]]);
  },
);

test.concurrent('an arcade room is listed, and a lone player opens no socket', async ({ expect }) => {
  const machine = new Namespace();
  const { prefix } = machine;
  await new LineProcess(['arcade', 'arena', '--solo'], { prefix }).waitFor({ event: 'go' });
  expect(machine.run('ss', '-Haut')).toBe('');
  await new LineProcess(['arcade', 'tanks', '--room', 'Yard'], { prefix }).waitFor({ event: 'hosting' });
  expect(await new LineProcess(['list'], { prefix }).waitFor({ room: 'Yard' })).toMatchObject({
    game: 'tanks',
    seats: 8,
  });
});
