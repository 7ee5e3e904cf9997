import express from 'express';
import type { Route } from './description';

// Any content type, as `curl --data` calls JSON a form.
const readJson = express.json({ type: () => true });

/** Only these names reach a handler. CI templates pass an unset variable as an empty value. */
function pick(names: string[], given: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    names.flatMap(name => {
      const value = typeof given[name] === 'string' ? given[name].trim() : given[name];
      return value === undefined || value === '' ? [] : [[name, value]];
    }),
  );
}

/** `limit[]=5` is `limit=5`. */
function unwrap(query: express.Request['query']): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(query).map(([name, value]) => [
      name,
      Array.isArray(value) && value.length === 1 ? value[0] : value,
    ]),
  );
}

function tidy({ method, query, bodyFields }: Route): express.RequestHandler {
  const names = query.map(({ name }) => name);
  return (request, response, next) => {
    function pass(): void {
      // The validator would skip a HEAD, and it compiles and keeps a schema for each content type.
      request.method = method.toUpperCase();
      request.headers['content-type'] = 'application/json';
      next('router');
    }
    request.query = pick(names, unwrap(request.query)) as express.Request['query'];
    if (!bodyFields) return pass();
    return readJson(request, response, (error?: unknown) => {
      // The parser's own error would quote the body, so the validator gets to miss it instead.
      const isObject = !error && !Array.isArray(request.body);
      request.body = isObject ? pick(bodyFields, request.body) : undefined;
      pass();
    });
  };
}

/** Brings each request into the form that the validator expects. A raw upload stays unread. */
export function tidyRequests(routes: Route[]): express.Router {
  const router = express.Router();
  for (const route of routes) router[route.method](route.path, tidy(route));
  return router;
}
