import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lab/workspace.ts';

export interface Block {
  language: string;
  /** The file that it goes into, or for commands the folder that they run in. */
  title: string;
  text: string;
}

const sections = readFileSync(join(root, 'docs/install.md'), 'utf8').split(/^#+ (?:\d\. )?/m);

/** The titled code blocks under these headings of docs/install.md. */
export function blocksUnder(...headings: string[]): Block[] {
  return headings.flatMap(heading => {
    const section = sections.find(text => text.startsWith(`${heading}\n`)) ?? '';
    const blocks = [...section.matchAll(/^```(\w+) title="(.+?)"\n(.*?)^```$/gms)];
    if (!blocks.length) throw new Error(`The install page has no steps under "${heading}"`);
    return blocks.map(([, language, title, text]) => ({ language, title, text }));
  });
}
