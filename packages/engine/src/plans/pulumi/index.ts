import type { TypeTable } from '../../cloud/TypeTable';
import type { Json } from '../../support/json';
import type { PlanPart } from '../Plan';

export function readPulumiDocuments(_documents: Json[], _types: TypeTable): PlanPart[] {
  return [];
}

export function readPulumiText(_lines: string[], _types: TypeTable): PlanPart[] {
  return [];
}
