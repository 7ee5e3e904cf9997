import { normalizeRef } from '../../support/entityRefs';

interface Format {
  validate(text: string): boolean;
  /** Follows the field's name in an error. */
  complaint: string;
}

const isLine = (text: string): boolean => !/\p{Cc}/u.test(text);

/** The values of `format` that openapi.yaml may use for text in a request. */
export const FORMATS: Record<string, Format> = {
  line: { validate: isLine, complaint: 'holds a control character' },
  instant: {
    validate: text =>
      isLine(text) && /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text)),
    complaint: 'is not a time such as 2026-01-15T10:00:00Z',
  },
  'entity-ref': {
    validate: text => normalizeRef(text) !== undefined,
    complaint: 'is not an entity ref, such as component:default/orders',
  },
  'http-url': {
    validate: text => isLine(text) && /^https?:\/\/\S+$/i.test(text),
    complaint: 'must be an http or https URL',
  },
};
