import { labelDigest } from '@database-safety/engine/internal';

/** One term of a label selector: a database must have one of the digests or, if negated, none. */
export interface Requirement {
  digests: string[];
  isNegated: boolean;
}

const SET = /^([\w./-]+) +(in|notin) *\(([^()]*)\)$/;
const EQUALITY = /^([\w./-]+) *(!=|==?) *([\w.-]*)$/;
const EXISTENCE = /^(!?) *([\w./-]+)$/;

function parseTerm(term: string): Requirement | undefined {
  const [, key, operator, values] = SET.exec(term) ?? EQUALITY.exec(term) ?? [];
  if (key) {
    const digests = values.split(',').map(value => labelDigest(key, value.trim()));
    return { digests, isNegated: operator === 'notin' || operator === '!=' };
  }
  const [, not, name] = EXISTENCE.exec(term) ?? [];
  return name ? { digests: [labelDigest(name)], isNegated: not === '!' } : undefined;
}

/** Parses a Kubernetes label selector. One that the API server would refuse selects nothing. */
export function parseSelector(selector: string): Requirement[] | undefined {
  const terms = selector
    .slice(0, 4_096)
    .split(/,(?![^(]*\))/)
    .map(term => parseTerm(term.trim()));
  return terms.every(term => term !== undefined) ? terms : undefined;
}

export function selects(requirements: Requirement[], labelDigests: string[]): boolean {
  return requirements.every(
    ({ digests, isNegated }) => digests.some(one => labelDigests.includes(one)) !== isNegated,
  );
}
