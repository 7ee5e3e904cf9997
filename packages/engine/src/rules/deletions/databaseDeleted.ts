import { isDatabaseType } from '../../cloud/CloudType';
import { textOf } from '../../cloud/values';
import type { JoinedChange } from '../../join/JoinedChange';
import { code, sentences } from '../../support/wording';
import type { Rule } from '../Rule';
import { explain } from '../shared/explain';
import { lossFinding } from '../shared/losses';

function replacementOf({ change, type, database, sightings }: JoinedChange): string | undefined {
  if (change.action !== 'replace') return undefined;
  if (!isDatabaseType(type)) {
    const isRenamed =
      change.after?.object?.name && change.after.object.name !== sightings[0]?.object.name;
    return isRenamed
      ? `Its replacement ${code(change.after?.object?.name)} does not get the data.`
      : database?.recreation;
  }
  const source = textOf(change.after?.values ?? {}, type.restoreFrom);
  if (source) return `Its replacement is restored from ${code(source)}, without later writes.`;
  return change.after?.complete
    ? 'Its replacement starts empty.'
    : 'A replacement starts empty unless it names a snapshot.';
}

export const databaseDeleted: Rule = {
  id: 'database-deleted',
  title: 'Database deleted',
  description:
    'A plan deletes or replaces a database. It is a caution where no data goes: a replica, an Aurora instance, or a policy that keeps the database running.',
  verdicts: ['destructive', 'caution'],
  essential: true,
  change(joined, plan) {
    const { database, deletes } = joined;
    if (!deletes || !database || plan.isDoomed(database.partOf)) return undefined;
    const fate = plan.fateOf(database, joined);
    const finding = lossFinding({
      database,
      fate,
      actor: 'Applying this plan',
      ...explain(joined, plan),
    });
    const isReplaced = finding.verdict === 'destructive' && fate.outcome !== 'blocked';
    return {
      ...finding,
      survives: sentences(finding.survives, isReplaced && replacementOf(joined)),
    };
  },
};
