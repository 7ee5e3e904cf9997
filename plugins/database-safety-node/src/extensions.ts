import { createExtensionPoint } from '@backstage/backend-plugin-api';
import type { CustomRule } from '@database-safety/engine';

/**
 * @public
 */
export interface DatabaseSafetyRulesExtensionPoint {
  addRule(rule: CustomRule): void;
}

/**
 * Lets a backend module add rules.
 * @public
 */
export const databaseSafetyRulesExtensionPoint =
  createExtensionPoint<DatabaseSafetyRulesExtensionPoint>({ id: 'database-safety.rules' });

/**
 * Supplies the state of a cluster that the backend cannot reach.
 * @public
 */
export interface DumpSource {
  cluster: string;
  /** Called about twice a minute. `content` is what `kubectl get -o yaml` or `-o json` prints. */
  read(): Promise<{ content: string; observedAt: Date }>;
}

/**
 * @public
 */
export interface DatabaseSafetySourcesExtensionPoint {
  addDumpSource(source: DumpSource): void;
}

/**
 * Lets a backend module add sources of live state.
 * @public
 */
export const databaseSafetySourcesExtensionPoint =
  createExtensionPoint<DatabaseSafetySourcesExtensionPoint>({ id: 'database-safety.sources' });
