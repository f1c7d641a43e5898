import type { Analysis, SearchRequest } from './api.ts';

export interface WorkerSetup {
  readonly thread: number;
  readonly yields: boolean;
  readonly table: SharedArrayBuffer;
  /** One word: not 0 once the current search must end. */
  readonly stop: Int32Array;
}

export interface Job {
  readonly request: SearchRequest;
  /** By `now`. */
  readonly startedAt: number;
  readonly wantsProgress: boolean;
}

export interface Report {
  readonly analysis: Analysis;
  readonly final: boolean;
}

/** Milliseconds on a clock that all threads share. */
export function now(): number {
  const [seconds, nanoseconds] = process.hrtime();
  return seconds * 1e3 + nanoseconds / 1e6;
}
