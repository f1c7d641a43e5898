import { CHAT_HISTORY } from './limits.ts';
import type { ChatLine, Member } from './messages.ts';

/** The latest lines, numbered, so that a member who was cut off can be given those they missed. */
export class ChatLog {
  private readonly lines: ChatLine[] = [];

  get lastNumber(): number {
    return this.lines.at(-1)?.number ?? 0;
  }

  add({ id, name }: Member, text: string): ChatLine {
    const line = { number: this.lastNumber + 1, member: id, from: name, text };
    if (this.lines.push(line) > CHAT_HISTORY) this.lines.shift();
    return line;
  }

  after(number: number): ChatLine[] {
    return this.lines.filter((line) => line.number > number);
  }
}
