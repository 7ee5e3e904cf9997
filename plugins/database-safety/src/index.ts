/**
 * Shows whether it is safe to apply, on each catalog entity and on pages of its own.
 *
 * @packageDocumentation
 */
export { default } from './plugin';
export {
  DatabaseSafetyPage,
  databaseSafetyPlugin,
  DatabaseSafetySearchResultListItem,
  EntityDatabaseSafetyCard,
  EntityDatabaseSafetyContent,
} from './legacyPlugin';
export { databaseSafetyTranslationRef } from './translation';
