import Ajv from 'ajv/dist/2020';
import type request from 'supertest';
import { readDescription } from '../routes/contract/description';

const close = (schema: object) => ({ unevaluatedProperties: false, ...schema });

// Closed wherever a schema is used, so that a field which the description lacks is a fault.
const description = JSON.parse(JSON.stringify(readDescription()), (key, node) => {
  if (key === 'items' || key === 'schema') return close(node);
  if (key !== 'properties') return node;
  return Object.fromEntries(Object.entries(node).map(([name, one]) => [name, close(one as {})]));
});
const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  inlineRefs: false,
  meta: false,
  validateSchema: false,
});
ajv.addSchema(description, 'api');

/** The description's path that a request's path fits. */
export function templateOf(path: string): string | undefined {
  return Object.keys(description.paths).find(template =>
    new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}/?$`).test(path.split('?')[0]),
  );
}

/** How an answer departs from openapi.yaml; nothing if it conforms. */
export function faultOf(
  method: string,
  path: string,
  { status, type, body }: Pick<request.Response, 'status' | 'type' | 'body'>,
): string | undefined {
  const template = templateOf(path) ?? '';
  const responses = description.paths[template]?.[method]?.responses;
  const code = status < 400 ? status : 'default';
  const name = `${method} ${path} (${status} ${type})`;
  if (!responses?.[code]) return status === 404 ? undefined : `${name} is not described`;
  const inline = `#/paths/${encodeURIComponent(template.replaceAll('/', '~1'))}/${method}/responses/${code}`;
  const { $ref } = responses[code];
  const { content } = $ref
    ? description.components.responses[$ref.split('/').pop()]
    : responses[code];
  if (type && !content?.[type]) return `${name} is not described`;
  if (type !== 'application/json') return undefined;
  const validate = ajv.getSchema(`api${$ref ?? inline}/content/application~1json/schema`)!;
  return validate(body) ? undefined : `${name}: ${JSON.stringify(validate.errors)}`;
}
