import { InputError } from '@backstage/errors';
import express from 'express';
import { promisify } from 'node:util';
import type { z } from 'zod';
import { parse } from './inputs';

const readJson = promisify(express.json({ type: () => true }));

/** The parser's own error would quote the body. */
export async function jsonBody<T extends z.ZodType>(
  schema: T,
  request: express.Request,
  response: express.Response,
): Promise<z.output<T>> {
  await readJson(request, response).catch(() => {
    throw new InputError('The body must be a JSON object of at most 100 kB.');
  });
  return parse(schema, request.body);
}
