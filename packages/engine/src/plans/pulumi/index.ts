import type { TypeTable } from '../../cloud/TypeTable';
import type { Json } from '../../support/json';
import type { PlanPart } from '../Plan';
import { isEngineEvent, readEvents } from './readEvents';
import { isPreview, readPreview } from './readPreview';
import { isSavedPlan, readSavedPlan } from './readSavedPlan';
import { partOf, partsOf } from './Run';

export { readPulumiText } from './readText';

/** Reads the previews, saved plans and engine events among JSON documents. */
export function readPulumiDocuments(documents: Json[], types: TypeTable): PlanPart[] {
  return [
    ...documents.filter(isPreview).map(document => partOf(readPreview(document, types), types)),
    ...documents.filter(isSavedPlan).map(document => readSavedPlan(document, types)),
    ...partsOf(readEvents(documents.filter(isEngineEvent), types), types),
  ];
}
