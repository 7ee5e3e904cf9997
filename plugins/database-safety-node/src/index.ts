/**
 * Extension points of the Database Safety backend.
 *
 * @packageDocumentation
 */
export {
  type DatabaseSafetyRulesExtensionPoint,
  databaseSafetyRulesExtensionPoint,
  type DatabaseSafetySourcesExtensionPoint,
  databaseSafetySourcesExtensionPoint,
  type DumpSource,
} from './extensions';
