/**
 * Types, annotations and permissions of Database Safety.
 *
 * @packageDocumentation
 */
export { DATABASES_ANNOTATION, ENTITY_ANNOTATION, ROOTS_ANNOTATION } from './annotations';
export type * from './types';
export {
  databaseSafetyDecidePermission,
  databaseSafetyPermissions,
  databaseSafetyReadPermission,
  databaseSafetyRetirePermission,
  databaseSafetyUploadPermission,
  databaseSafetyWaivePermission,
} from './permissions';
export type {
  DatabasePage,
  Decision,
  DecisionRequest,
  EntityReport,
  EntitySource,
  FleetDatabase,
  GateAnswer,
  HistoryEntry,
  Match,
  MatchedDatabase,
  PendingFinding,
  PlanKey,
  PlanQueue,
  PlanReport,
  PlanState,
  PlanSummary,
  QueuedPlan,
  Retirement,
  Review,
  RootKey,
  WaivableRisk,
  Waiver,
  WaiverRequest,
} from './openapi.generated';
