/** A map that strangers may fill: past its capacity, it forgets what was set longest ago. */
export class RecentMap<Key, Value> extends Map<Key, Value> {
  private readonly capacity: number;

  constructor(capacity: number) {
    super();
    this.capacity = capacity;
  }

  override set(key: Key, value: Value): this {
    this.delete(key);
    for (const oldest of this.keys()) {
      if (this.size < this.capacity) break;
      this.delete(oldest);
    }
    return super.set(key, value);
  }
}
