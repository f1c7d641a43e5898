/** Why a map or a saved run cannot be used. Lines and columns count from 1. */
export type ArenaProblem =
  | { readonly code: 'map-character'; readonly line: number; readonly column: number; readonly found: string }
  | { readonly code: 'map-encoding'; readonly line: number }
  | { readonly code: 'map-ragged'; readonly line: number; readonly found: number; readonly expected: number }
  | { readonly code: 'map-too-large'; readonly line: number; readonly most: number }
  | { readonly code: 'map-cramped'; readonly found: number; readonly least: number }
  | { readonly code: 'map-empty' | 'not-a-run' | 'run-damaged' | 'run-newer' | 'run-over' }
  | { readonly code: 'no-run-to-continue' | 'no-run-to-replay' };

export class ArenaError extends Error {
  readonly problem: ArenaProblem;
  readonly file: string;

  constructor(problem: ArenaProblem, file = '') {
    super(problem.code);
    this.problem = problem;
    this.file = file;
  }
}
