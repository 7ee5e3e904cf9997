// For Database Safety's own packages, which are released together. Nothing here is kept stable.
export type { CustomDatabaseType } from './cloud/TypeTable';
export { type CollectedKind, collectedKinds } from './collectedKinds';
export { UNNAMED_CLUSTER } from './join/containers';
export { describeDatabase, type KnownDatabase } from './join/KnownDatabase';
export { check, type CheckOptions, clusterSource, planSource } from './judge/check';
export { fingerprintOf, gapFindings } from './judge/findings';
export { Judge, type JudgeOptions, type PlanJudgment, type PlanScope } from './judge/Judge';
export type { ClusterStatus } from './kubernetes/ClusterView';
export { kindKey, type KubeObject, objectKey } from './kubernetes/KubeObject';
export { LiveState } from './kubernetes/LiveState';
export { type Dump, readDump } from './kubernetes/readDump';
export { reduceObject } from './kubernetes/reduceObject';
export type { Plan, Resource } from './plans/Plan';
export { planDigest } from './plans/planDigest';
export { type ReadOptions, readPlan } from './plans/readPlan';
export { isReducedPlan, parseReducedPlan } from './plans/wire';
export type * from './report';
export { builtInRules } from './rules';
export type { CustomRule } from './rules/CustomRule';
export { decodeText } from './support/decodeText';
export { labelDigest } from './support/digest';
export { InputError } from './support/InputError';
export { printable } from './support/wording';
export {
  compareFindings,
  compareOutcomes,
  compareVerdicts,
  isGating,
  worstVerdict,
} from './verdicts';
