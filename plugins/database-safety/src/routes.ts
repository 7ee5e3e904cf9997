import { createRouteRef } from '@backstage/core-plugin-api';

// Made with the legacy API, whose route refs work in both frontend systems.
export const entityContentRouteRef = createRouteRef({ id: 'database-safety:entity-content' });

/** The query parameter that takes the tab to one database. */
export const DATABASE_PARAMETER = 'database';
