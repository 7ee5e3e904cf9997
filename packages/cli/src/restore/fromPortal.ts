import type { Portal } from '../portal/Portal';
import { bareName, type Named, pickDatabase } from './pickDatabase';
import { type Restore, restoreOf } from './Restore';

export async function fromPortal(
  portal: Portal,
  name: string,
  incident: string | undefined,
): Promise<Restore> {
  const found: Named[] = [];
  let cursor: string | undefined;
  do {
    const page = await portal.databases(bareName(name), cursor);
    found.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  const database = pickDatabase(name, found, 'The portal shows none to this token.');
  return restoreOf(database, await portal.wayBack({ id: database.id, incident }));
}
