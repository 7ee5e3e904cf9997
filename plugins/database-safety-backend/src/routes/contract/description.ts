import { resolvePackagePath } from '@backstage/backend-plugin-api';
import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';

// The parts of OpenAPI that we read ourselves.

type Reference = { $ref: string };

interface Parameter {
  name: string;
  in: 'query' | 'path';
  allowReserved?: boolean;
}

interface Body {
  content: Record<string, { schema: Reference | { properties: object } } | undefined>;
}

interface Operation {
  parameters?: (Parameter | Reference)[];
  requestBody?: Body | Reference;
}

export type Description = {
  paths: Record<string, Partial<Record<'get' | 'post' | 'delete', Operation>>>;
  components: Record<string, Record<string, object>>;
};

export interface Route {
  method: 'get' | 'post' | 'delete';
  /** As Express writes it. */
  path: string;
  query: Parameter[];
  /** Absent unless it takes JSON. */
  bodyFields?: string[];
}

export function readDescription(): Description {
  const file = resolvePackagePath(
    '@database-safety/plugin-database-safety-backend',
    'openapi.yaml',
  );
  return load(readFileSync(file, 'utf8')) as Description;
}

export function routesOf({ paths, components }: Description): Route[] {
  function resolve<T extends object>(node: T | Reference): T {
    if (!('$ref' in node)) return node;
    const [section, name] = node.$ref.split('/').slice(-2);
    return components[section][name] as T;
  }
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], requestBody }]) => {
      const json = requestBody && resolve(requestBody).content['application/json'];
      return {
        method: method as Route['method'],
        path: path.replace(/\{(\w+)\}/g, ':$1'),
        query: parameters.map(resolve<Parameter>).filter(parameter => parameter.in === 'query'),
        bodyFields: json && Object.keys(resolve(json.schema).properties),
      };
    }),
  );
}
