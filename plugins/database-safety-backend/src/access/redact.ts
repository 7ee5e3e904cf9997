import { isGating } from '@database-safety/engine/internal';
import type { Database, Finding } from '@database-safety/engine';
import type { Judgment } from '../store/records';

/** Stands in for findings that a viewer may not see, so that the plan does not look safe to them. */
const UNSEEN: Finding = {
  id: 'not-visible',
  rule: 'not-visible',
  verdict: 'unknown',
  message: 'Part of this plan concerns entities that you cannot read.',
  headline: 'Part of this plan concerns entities that you cannot read.',
  evidence: [],
  remedy: { summary: 'Ask the platform team to look at it.', steps: [] },
};

/** Takes the names of hidden databases out of every text in a value. */
export function scrub<T>(value: T, hidden: Database[], visible: Database[]): T {
  const shared = new Set(visible.map(({ name }) => name));
  const names = new Set(
    hidden
      .flatMap(({ name, identifier }) => [name, identifier])
      .filter(name => name && !shared.has(name)),
  );
  if (!names.size) return value;
  const replace = (text: string): string =>
    text
      .replace(/`([^`]*)`/g, (whole, name: string) =>
        names.has(name) ? 'another database' : whole,
      )
      .replace(/[\w-]+/g, word => (names.has(word) ? 'another database' : word));
  return JSON.parse(JSON.stringify(value), (_, member) =>
    typeof member === 'string' ? replace(member) : member,
  );
}

/** A finding told of the worst namesake, cut down to what holds for one that the viewer can see. */
function retold(finding: Finding, database: string): Finding {
  const { id, rule, verdict, headline, address, unit, subject } = finding;
  const remedy = { summary: finding.remedy.summary, steps: [] };
  return {
    id,
    rule,
    verdict,
    headline,
    message: headline,
    address,
    unit,
    subject,
    database,
    evidence: [],
    remedy,
  };
}

/** What is left of a judgment for someone who cannot see all of its databases. */
export function redactJudgment(judgment: Judgment, hiddenIds: ReadonlySet<string>): Judgment {
  if (!hiddenIds.size) return judgment;
  const isVisible = (id: string): boolean => !hiddenIds.has(id);
  const kept = judgment.findings.flatMap(finding => {
    const candidates = finding.candidates?.filter(isVisible);
    if (!finding.database) return finding;
    const isWhole =
      isVisible(finding.database) && candidates?.length === finding.candidates?.length;
    const [seen] = [finding.database, ...(candidates ?? [])].filter(isVisible);
    if (isWhole) return finding;
    return seen ? retold(finding, seen) : [];
  });
  const keptIds = new Set(kept.map(({ id }) => id));
  const hidesGating = judgment.findings.some(
    finding => !keptIds.has(finding.id) && isGating(finding),
  );
  const addresses = new Set(kept.map(({ address }) => address));
  const changes = judgment.changes.filter(({ address }) => addresses.has(address));
  const databases = judgment.databases.filter(({ database }) => isVisible(database.id));
  const hidden = judgment.databases.filter(({ database }) => !isVisible(database.id));
  const [hiddenOnes, visibleOnes] = [hidden, databases].map(list =>
    list.map(({ database }) => database),
  );
  return {
    ...scrub(
      { findings: hidesGating ? [...kept, UNSEEN] : kept, changes },
      hiddenOnes,
      visibleOnes,
    ),
    changeCount: changes.length,
    databases,
  };
}
