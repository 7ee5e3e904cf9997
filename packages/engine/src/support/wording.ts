// Terminal escapes, line breaks and the marks that reorder text on screen.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out control characters, so that text from a plan or a cluster stays on its line. */
export function printable(value: string): string {
  return value.replace(UNPRINTABLE, c => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Marks a name or value in a sentence. */
export function code(value: unknown): string {
  return `\`${printable(String(value)).replaceAll('`', "'")}\``;
}

export function joinWords(words: string[], most = 5): string {
  const shown =
    words.length > most ? [...words.slice(0, most - 1), `${words.length - most + 1} more`] : words;
  if (shown.length < 2) return shown.join('');
  return `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function codeList(values: unknown[], most?: number): string {
  return joinWords(values.map(code), most);
}

export function counted(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function moment(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
}

export function camelCase(name: string): string {
  return name.replace(/_([a-z\d])/g, (_, letter: string) => letter.toUpperCase());
}

/** One word for a POSIX shell, whatever it holds. */
export function shellWord(word: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : shellQuoted(word);
}

export function shellQuoted(word: string): string {
  return `'${printable(word).replaceAll("'", `'\\''`)}'`;
}
