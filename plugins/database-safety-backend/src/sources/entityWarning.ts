import type { Viewer } from '../access/Viewer';
import { CATALOG_GLANCE_MS } from '../catalog/timing';
import type { Fleet } from '../fleet/Fleet';
import { within } from '../support/time';
import type { CatalogMirror } from './CatalogMirror';

/** What an uploader should know of the entity that they named. */
export async function entityWarning(
  { catalogMirror, fleet }: { catalogMirror: CatalogMirror; fleet: Fleet },
  ref: string,
  uploader: Viewer,
): Promise<string | undefined> {
  const isCopied = async (): Promise<boolean> => Boolean((await fleet.stored()).entities.get(ref));
  // Whether an entity exists is for those who may read it.
  await uploader.learn(() => [ref]);
  if (!uploader.canRead(ref) || (await isCopied())) return undefined;
  try {
    await within(CATALOG_GLANCE_MS, catalogMirror.copyNow([ref]));
  } catch {
    return `The catalog could not be asked for the entity \`${ref}\`. Its owners count once it can.`;
  }
  return (await isCopied())
    ? undefined
    : `The entity \`${ref}\` is not in the catalog, so it has no page to show this plan, and only the platform group can approve what no other entity owns. Correct \`--entity\`, or register it.`;
}
