// Preloaded into the game, it makes timers ring only on the ticks of a clock like that of Windows.
const tickMs = Number(process.env.TICK_MS);
const exact = globalThis.setTimeout;

globalThis.setTimeout = (run, ms = 0, ...rest) =>
  exact(run, Math.ceil(ms + tickMs - ((performance.now() + ms) % tickMs)), ...rest);
