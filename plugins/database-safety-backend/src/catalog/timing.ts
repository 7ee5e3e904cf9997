import { SECOND } from '../support/time';

/** How long a request waits for the catalog, where the answer decides something. */
export const CATALOG_TIMEOUT_MS = 5 * SECOND;
/** The same, where it can do without. */
export const CATALOG_GLANCE_MS = SECOND;
