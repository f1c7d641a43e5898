const LOG_LENGTH = 200;

/** The outward half of a session: a view that is rebuilt only when it is wanted, and the events. */
export class Feed<View, Event> {
  private readonly build: (log: readonly Event[]) => View;
  private readonly viewers = new Set<() => void>();
  private readonly hearers = new Set<(event: Event) => void>();
  private log: readonly Event[] = [];
  private current: View | null = null;

  constructor(build: (log: readonly Event[]) => View) {
    this.build = build;
  }

  readonly view = (): View => {
    this.current ??= this.build(this.log);
    return this.current;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.viewers.add(listener);
    return () => this.viewers.delete(listener);
  };

  readonly onEvent = (listener: (event: Event) => void): (() => void) => {
    for (const event of this.log) listener(event);
    this.hearers.add(listener);
    return () => this.hearers.delete(listener);
  };

  /** Marks the view as changed, with or without events. */
  readonly emit = (...events: readonly Event[]): void => {
    if (events.length > 0) this.log = [...this.log, ...events].slice(-LOG_LENGTH);
    this.current = null;
    for (const event of events) for (const hear of this.hearers) hear(event);
    for (const show of this.viewers) show();
  };
}
