import { createRouteRef } from '@backstage/core-plugin-api';

// Made with the legacy API, whose route refs work in both frontend systems.
export const entityContentRouteRef = createRouteRef({ id: 'database-safety:entity-content' });

/** The query parameter that takes the tab to one database. */
export const DATABASE_PARAMETER = 'database';

/** The review queue. The other pages lie under it. */
export const rootRouteRef = createRouteRef({ id: 'database-safety:root' });
