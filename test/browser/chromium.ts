import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome'];

/** Starts the Chromium that `CHROMIUM_PATH` names, or else the one on the `PATH`. */
export function launchChromium(): Promise<Browser> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const executablePath =
    process.env.CHROMIUM_PATH ??
    PROGRAMS.flatMap(program => folders.map(folder => join(folder, program))).find(existsSync);
  if (!executablePath)
    throw new Error('Chromium is not on the PATH. Install it, or set CHROMIUM_PATH.');
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
