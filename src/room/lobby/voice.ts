import type { Clock } from '../../protocol/api.ts';
import type { Beacon, Extras } from './beacon.ts';
import { Signer } from './beacon.ts';
import { POST_HISTORY } from './limits.ts';

/** Someone who first hears of us now still gets the lines of this long ago, since both may have been here. */
const RECENT_MS = 10_000;

/** What this person says about themselves, and the lines that others may still ask for. */
export class Voice {
  state: Beacon['state'] = 'idle';
  private readonly signer = new Signer();
  readonly id = this.signer.id;
  private readonly clock: Clock;
  private readonly name: string;
  private readonly link: string;
  private lines: { readonly number: number; readonly text: string; readonly at: number }[] = [];
  private posts = 0;

  constructor(clock: Clock, name: string, linkKey: string) {
    this.clock = clock;
    this.name = name;
    this.link = linkKey;
  }

  add(text: string): Extras {
    const number = this.posts++;
    this.lines = [...this.lines, { number, text, at: this.clock.now() }].slice(-POST_HISTORY);
    return { post: [number, text] };
  }

  recall(wanted: number | undefined): Extras {
    const line = this.lines.find(({ number }) => number === wanted);
    return line ? { post: [line.number, line.text] } : {};
  }

  beacon(extras: Extras): Buffer {
    const { name, link, state, posts } = this;
    const recent = this.lines.find(({ at }) => this.clock.now() - at < RECENT_MS)?.number ?? posts;
    return this.signer.write({ name, link, state, posts, recent, ...extras });
  }
}
