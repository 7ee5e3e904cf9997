/**
 * The Database Safety backend.
 *
 * @packageDocumentation
 */
export { databaseSafetyPlugin as default } from './plugin';
