import type express from 'express';
import { pipeline } from 'node:stream/promises';
import { jsonStream } from '../support/json';

/** For an answer with no bound on its size, which `response.json` would write in one pause. */
export function sendLarge<Body>(response: express.Response<Body>, body: Body): void {
  // It fails only where the caller has gone, and there is then nobody to tell.
  pipeline(jsonStream(body), response.type('json')).catch(() => {});
}
