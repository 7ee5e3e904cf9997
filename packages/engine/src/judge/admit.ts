import { UNNAMED_CLUSTER } from '../join/containers';
import type { Roads } from '../join/Roads';
import type { Admission } from '../model/Admission';
import type { Sighting } from '../model/Kind';
import type { RemedyStep } from '../report';
import type { FindingDraft } from '../rules/Rule';
import { uniqueBy } from '../support/collections';
import { code, joinWords, sentences } from '../support/wording';

function labelOf({ object }: Sighting): string {
  return `the ${object.kind} ${code(object.name)}`;
}

function allowStep(sighting: Sighting, admission: Admission): RemedyStep {
  const { name } = sighting.cluster.status;
  const where = name === UNNAMED_CLUSTER ? '' : ` in ${code(name)}`;
  return admission.allow(
    `Only if it is meant to go, allow the deletion of ${labelOf(sighting)}${where}.`,
    sighting.object,
  );
}

/**
 * Rules say what happens once the API server agrees, and this adds whether it does. So a decision can
 * be bound to the first, and outlast the command that allows the deletion.
 */
export function admit(draft: FindingDraft, plan?: { roads: Roads }): FindingDraft {
  const { takes, verdict, outcome, headline, survives, remedy } = draft;
  const admission = takes?.objects[0]?.cluster.registry.admission;
  if (!takes || !admission || verdict === 'unknown') return draft;
  if (!takes.objects.some(({ cluster }) => admission.isInForce(cluster))) return draft;
  const roads = takes.roads ?? plan?.roads;
  const beside = takes.roads && plan?.roads;
  const passages = takes.objects.flatMap(one => roads?.passageTo(one, admission, beside) ?? []);
  // Of namesakes, each must be guarded.
  if (!passages.length || passages.some(({ isOpen }) => isOpen)) return draft;

  const refused = passages.flatMap(passage => passage.refused);
  const allow = uniqueBy(
    refused.map(one => allowStep(one, admission)),
    step => `${step.text} ${step.code}`,
  );
  const refusal = `The deletion guard refuses to delete ${joinWords([...new Set(refused.map(labelOf))])}`;
  const guided = { ...draft, remedy: { ...remedy, steps: [...remedy.steps, ...allow] } };
  if (verdict !== 'destructive' || !outcome || outcome === 'blocked')
    return { ...guided, survives: sentences(survives, `${refusal} until that is allowed.`) };
  return {
    ...guided,
    outcome: 'blocked',
    behindGuard: { outcome, allow },
    headline: `Once the deletion guard allows it, ${headline[0].toLowerCase()}${headline.slice(1)}`,
    survives: sentences(`${refusal}, so the data stays for now. Without the guard:`, survives),
  };
}
