const [QUOTE, BACKSLASH, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = [...'"\\{}[]'].map(
  character => character.charCodeAt(0),
);

/** The depth between the elements of the top object's `items`. */
const IN_ITEMS = 2;

/**
 * Parses a JSON list's items one by one as its text arrives, since a page can run to hundreds of
 * megabytes. It only finds where each item ends; `JSON.parse` does the rest.
 */
export class ListSplitter {
  private depth = 0;
  private isInString = false;
  private isEscaped = false;
  private isInItems = false;
  private item = '';
  /** The text with an empty `items`. */
  private envelope = '';

  /** Returns the items that this text completes. */
  push(text: string): unknown[] {
    const items: unknown[] = [];
    let { depth, isInString, isEscaped } = this;
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (isEscaped) isEscaped = false;
      else if (code === QUOTE) isInString = !isInString;
      else if (isInString) isEscaped = code === BACKSLASH;
      else if (code === OPEN_OBJECT || code === OPEN_LIST) {
        depth++;
        if (this.isInItems && depth === IN_ITEMS + 1) from = at;
        if (depth === IN_ITEMS) {
          this.envelope += text.slice(from, at + 1);
          from = at + 1;
          this.isInItems = /[{,]\s*"items"\s*:\s*\[$/.test(this.envelope.slice(-100));
        }
      } else if (code === CLOSE_OBJECT || code === CLOSE_LIST) {
        depth--;
        if (this.isInItems && depth === IN_ITEMS) {
          items.push(JSON.parse(this.item + text.slice(from, at + 1)));
          this.item = '';
        } else if (this.isInItems && depth < IN_ITEMS) {
          this.isInItems = false;
          from = at;
        }
      }
    }
    if (!this.isInItems) this.envelope += text.slice(from);
    else if (depth > IN_ITEMS) this.item += text.slice(from);
    Object.assign(this, { depth, isInString, isEscaped });
    return items;
  }

  /** All but the items. Throws if the text was cut off. */
  end(): unknown {
    return JSON.parse(this.envelope);
  }
}
