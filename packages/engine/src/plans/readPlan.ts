import { type CustomDatabaseType, TypeTable } from '../cloud/TypeTable';
import { InputError } from '../support/InputError';
import { isRecord, type Json, tryParseJson } from '../support/json';
import { missingComment } from './comments';
import { findDocuments } from './documents';
import type { Plan, PlanPart } from './Plan';
import { readPulumiDocuments, readPulumiText } from './pulumi';
import { isJsonPlan, readJsonPlan } from './terraform/readJson';
import { isStreamEvent, readStream } from './terraform/readStream';
import { readText } from './terraform/readText';
import { splitUnits, type Unit } from './units';
import { unwrap } from './unwrap';

const HOW_TO_PLAN =
  'Make a plan with `terraform plan -out=plan.bin && terraform show -json plan.bin > plan.json` (the same with `tofu`), or with `pulumi preview --json > plan.json`.';

/** The keys that open a document which we would have read, had it been whole. */
const PLAN_OPENING =
  /"(?:format_version|resource_changes|@level|steps|resourcePlans|manifest|sequence|config)"/;
const CUT_IN_FIRST_KEY = /^\{\s*"[\w@]*$/;

function readDocuments(documents: Json[], types: TypeTable): PlanPart[] {
  return [
    ...documents.filter(isJsonPlan).map(document => readJsonPlan(document, types)),
    ...readStream(documents.filter(isStreamEvent), types),
    ...readPulumiDocuments(documents, types),
  ];
}

function isState(document: Json): boolean {
  return (
    'lineage' in document ||
    'deployment' in document ||
    'checkpoint' in document ||
    ('format_version' in document && ('values' in document || Object.keys(document).length <= 2))
  );
}

/** Says what the input is instead of a plan. */
function refusal(input: string, documents: Json[], broken: string[]): InputError {
  if (!input.trim()) return new InputError(`The plan is empty. ${HOW_TO_PLAN}`);
  if (documents.some(isState))
    return new InputError(`This is a state file, not a plan. ${HOW_TO_PLAN}`);
  if (broken.length) return new InputError(`This JSON is cut off or malformed. ${HOW_TO_PLAN}`);
  if (input.includes('\u0000')) {
    return new InputError(
      `This is not text in UTF-8, or in UTF-16 with a byte-order mark. ${HOW_TO_PLAN}`,
    );
  }
  if (/^apiVersion: /m.test(input) || documents.some(document => 'apiVersion' in document)) {
    return new InputError(
      'These are Kubernetes objects, not a plan. Pass them as live state, with `--live`.',
    );
  }
  return new InputError(
    `No Terraform, OpenTofu or Pulumi plan was found in this input. ${HOW_TO_PLAN}`,
  );
}

function missingPart(problem: string): PlanPart {
  return { format: 'text', problem, changes: [] };
}

function readUnit(
  unit: Unit,
  types: TypeTable,
): { parts: PlanPart[]; documents: Json[]; broken: string[] } {
  const { documents, broken, rest } = findDocuments(unit.lines);
  const fromJson = readDocuments(documents, types);
  const pulumi = readPulumiText(rest, types);
  const parts = [...fromJson, ...readText(pulumi.rest, types), ...pulumi.parts];
  const lostJson = broken.some(
    start =>
      PLAN_OPENING.test(start) ||
      CUT_IN_FIRST_KEY.test(start) ||
      (fromJson.length > 0 && start.length < 30),
  );
  if (lostJson && parts.length)
    parts.push(missingPart('Some of its JSON is cut off or malformed.'));
  if (unit.isAnnounced && !parts.length)
    parts.push(missingPart('The log announces it, but holds no plan for it.'));
  return {
    parts: parts.map(part => ({
      ...part,
      unit: unit.name,
      terragrunt: unit.terragrunt,
      tool: part.tool ?? unit.tool,
    })),
    documents,
    broken,
  };
}

/** A log often shows one plan twice, as text and then as JSON. The JSON says more. */
function withoutRepeats(parts: PlanPart[]): PlanPart[] {
  if (parts.length < 2) return parts;
  const signature = ({ unit, changes }: PlanPart): string =>
    JSON.stringify([unit, changes.map(({ action, address }) => `${action} ${address}`).sort()]);
  const asJson = new Set(parts.filter(part => part.format === 'json').map(signature));
  return parts.filter(
    part => part.format === 'json' || part.problem || !asJson.has(signature(part)),
  );
}

/** Options for reading a plan. */
export interface ReadOptions {
  databaseTypes?: CustomDatabaseType[];
}

/** Reduces a plan in any supported format. Throws an `InputError` if there is none. */
export function readPlan(input: string, options: ReadOptions = {}): Plan {
  const types = TypeTable.with(options.databaseTypes);
  const whole = /^\s*[[{]/.test(input) ? tryParseJson(input) : undefined;
  if (isRecord(whole) || Array.isArray(whole)) {
    const documents = [whole].flat().filter(isRecord);
    const parts = readDocuments(documents, types);
    if (parts.length) return { formatVersion: 1, parts };
    if (!documents.some(document => 'msg' in document)) throw refusal(input, documents, []);
  }
  const lines = unwrap(input);
  const units = splitUnits(lines).map(unit => readUnit(unit, types));
  const parts = withoutRepeats(units.flatMap(unit => unit.parts));
  const gap = parts.some(part => part.problem) ? undefined : missingComment(lines);
  if (gap && parts.length) parts.push(missingPart(gap));
  if (parts.length) return { formatVersion: 1, parts };
  throw refusal(
    input,
    units.flatMap(unit => unit.documents),
    units.flatMap(unit => unit.broken),
  );
}
