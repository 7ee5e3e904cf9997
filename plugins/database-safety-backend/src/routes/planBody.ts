import { InputError } from '@backstage/errors';
import {
  InputError as UnreadableError,
  type Plan,
  type ReadOptions,
} from '@database-safety/engine';
import express from 'express';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { readUpload } from '../plans/readUpload';

const MAX_BYTES = 32 * 2 ** 20;
const rawBody = promisify(express.raw({ type: () => true, limit: MAX_BYTES }));

/** Reads the plan in a request, whatever content type `curl` gave it. */
export async function readPlanBody(
  request: express.Request,
  response: express.Response,
  options: ReadOptions,
): Promise<Plan> {
  await rawBody(request, response);
  const body: Buffer = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
  try {
    const isGzip = body[0] === 0x1f && body[1] === 0x8b;
    return readUpload(
      isGzip ? await promisify(gunzip)(body, { maxOutputLength: MAX_BYTES }) : body,
      options,
    );
  } catch (error) {
    throw error instanceof UnreadableError ? new InputError(error.message) : error;
  }
}
