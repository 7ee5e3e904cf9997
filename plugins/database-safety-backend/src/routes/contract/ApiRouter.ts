import { createValidatedOpenApiRouter, type PathTemplate } from '@backstage/backend-openapi-utils';
import type { paths } from '@database-safety/plugin-database-safety-common/internal';
import type express from 'express';
import Router from 'express-promise-router';
import { complain } from './complaints';
import { readDescription, type Route, routesOf } from './description';
import { FORMATS } from './formats';
import { tidyRequests } from './tidy';

interface Operation {
  parameters: { query?: object; path?: object };
  responses: object;
}

type ContentOf<T> = T extends { content: infer Content } ? Content[keyof Content] : void;

type Handler<Op> = Op extends Operation
  ? express.RequestHandler<
      NonNullable<Op['parameters']['path']>,
      ContentOf<Op['responses'][keyof Op['responses'] & (200 | 201 | 204)]>,
      Op extends { requestBody: infer Body } ? ContentOf<Body> : unknown,
      NonNullable<Op['parameters']['query']>
    >
  : never;

type Handlers<Method extends Route['method']> = {
  [
    Path in keyof paths as paths[Path][Method] extends Operation ? PathTemplate<Path> : never
  ]: Handler<paths[Path][Method]>;
};

/** Backstage's own `TypedRouter` is more than the compiler can work out for these routes. */
export type ApiRouter = express.RequestHandler & {
  [Method in Route['method']]: <Path extends keyof Handlers<Method>>(
    path: Path,
    handler: Handlers<Method>[Path],
  ) => void;
};

function createValidator(): express.Router {
  const description = readDescription();
  const routes = routesOf(description);
  // People write `root=envs/prod`, which the validator would refuse for its slash.
  for (const parameter of routes.flatMap(({ query }) => query)) parameter.allowReserved = true;
  return createValidatedOpenApiRouter({ ...description, servers: [] } as never, {
    middleware: [tidyRequests(routes)],
    validatorOptions: {
      fileUploader: false,
      formats: FORMATS,
      // A test checks the description, and Backstage the token.
      validateApiSpec: false,
      validateSecurity: false,
    },
  }).use(complain);
}

/** It holds no state and is slow to compile, so the backends of one process share it. */
let validator: express.Router | undefined;

/** A router whose handlers get only requests that fit openapi.yaml, with its types. */
export function createApiRouter(): ApiRouter {
  validator ??= createValidator();
  const router: unknown = Router().use(validator);
  return router as ApiRouter;
}
