/**
 * On an entity: the ids, ARNs or names of its databases, separated by commas.
 * @public
 */
export const DATABASES_ANNOTATION = 'database-safety/databases';

/**
 * On an entity: the roots whose plans and databases are its own, separated by commas.
 * @public
 */
export const ROOTS_ANNOTATION = 'database-safety/roots';

/**
 * On a Kubernetes object: the ref of the entity that it belongs to.
 * @public
 */
export const ENTITY_ANNOTATION = 'database-safety/entity';
