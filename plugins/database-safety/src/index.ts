/**
 * Shows whether it is safe to apply, on each catalog entity.
 *
 * @packageDocumentation
 */
export { default } from './plugin';
export {
  databaseSafetyPlugin,
  EntityDatabaseSafetyCard,
  EntityDatabaseSafetyContent,
} from './legacyPlugin';
export { databaseSafetyTranslationRef } from './translation';
