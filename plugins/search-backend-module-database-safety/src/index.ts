/**
 * Puts the databases of Database Safety into the portal's search.
 *
 * @packageDocumentation
 */
export { searchModuleDatabaseSafety as default } from './module';
