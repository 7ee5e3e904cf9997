/** Past this many changes, sorting afresh is quicker than moving rows one by one. */
const MOST_MOVES = 500;

/** Rows in the order of a unique key. It is mended when it is next read. */
export class RowOrder<Row> {
  private keys: string[] = [];
  private rows: Row[] = [];
  private keysById = new Map<string, string>();
  private changed?: Set<string>;

  constructor(
    private readonly source: ReadonlyMap<string, Row>,
    private readonly keyOf: (row: Row) => string,
  ) {}

  noteChange(id: string): void {
    if (this.changed && this.changed.add(id).size > MOST_MOVES) this.changed = undefined;
  }

  read(): { keys: readonly string[]; rows: readonly Row[] } {
    if (this.changed) this.changed.forEach(id => this.move(id));
    else this.sort();
    this.changed = new Set();
    return { keys: this.keys, rows: this.rows };
  }

  private sort(): void {
    const sorted = [...this.source]
      .map(([id, row]) => ({ id, row, key: this.keyOf(row) }))
      .sort((one, other) => (one.key < other.key ? -1 : 1));
    this.keys = sorted.map(({ key }) => key);
    this.rows = sorted.map(({ row }) => row);
    this.keysById = new Map(sorted.map(({ id, key }) => [id, key]));
  }

  private move(id: string): void {
    const [oldKey, row] = [this.keysById.get(id), this.source.get(id)];
    if (oldKey !== undefined) {
      const from = this.placeOf(oldKey);
      this.keys.splice(from, 1);
      this.rows.splice(from, 1);
      this.keysById.delete(id);
    }
    if (!row) return;
    const key = this.keyOf(row);
    const to = this.placeOf(key);
    this.keys.splice(to, 0, key);
    this.rows.splice(to, 0, row);
    this.keysById.set(id, key);
  }

  private placeOf(key: string): number {
    let [low, high] = [0, this.keys.length];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.keys[middle] < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
