declare module 'signal-exit' {
  /** Runs `callback` however the process ends. Returns a function that cancels it. */
  export default function onExit(callback: () => void): () => void;
}
