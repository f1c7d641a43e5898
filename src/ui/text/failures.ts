/** Words for whatever a session throws or gives as a cause. */
export function describeFailure(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
