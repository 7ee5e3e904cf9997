import { printable } from '@database-safety/engine/internal';

const MAX_TEXT_LENGTH = 2_000;
const WORD = /(?:`[^`]+`|\S)+/g;
const NAME = /`[^`]+`/;
const PLAIN = /^(?:[\p{L}\p{N},.;'’"()/?-]|(?<=\d):(?=\d)|:$)*$/u;

function clipped(text: string): string {
  const shown = printable(text);
  return shown.length > MAX_TEXT_LENGTH ? `${shown.slice(0, MAX_TEXT_LENGTH)}…` : shown;
}

function fenceFor(text: string, shortest: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest));
}

export function codeSpan(text: string): string {
  const shown = clipped(text);
  const fence = fenceFor(shown, 1);
  const padding = fence.length > 1 ? ' ' : '';
  return `${fence}${padding}${shown}${padding}${fence}`;
}

/**
 * A sentence with names between backticks. Any word that could mean something becomes code, as
 * escaping does not stop a host from making mentions, references and links of it.
 */
export function prose(text: string): string {
  return clipped(text).replace(WORD, word => {
    const rest = word.replace(NAME, '');
    return PLAIN.test(rest) && !/www\./i.test(rest) ? word : codeSpan(word);
  });
}

export function codeBlock(code: string, language = ''): string {
  const fence = fenceFor(code, 3);
  const lines = code.split('\n').map(printable);
  return [fence + language.replace(/\W/g, ''), ...lines, fence].join('\n');
}

/** Only `http` and `https` URLs become links. */
export function link(label: string, url: string | undefined): string | undefined {
  if (!url || !/^https?:\/\//i.test(url) || !URL.canParse(url)) return undefined;
  const target = new URL(url).href.replace(/[()\\`]/g, c => `%${c.charCodeAt(0).toString(16)}`);
  return `[${label}](${target})`;
}
