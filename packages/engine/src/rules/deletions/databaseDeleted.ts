import type { JoinedChange } from '../../join/JoinedChange';
import type { Recreation } from '../../model/Assessment';
import { isDatabaseType } from '../../model/CloudType';
import { textOf } from '../../model/values';
import { code, sentences } from '../../support/wording';
import { ASSESSED, type Rule, unrelated } from '../Rule';
import { explain } from '../shared/explain';
import { lossFinding } from '../shared/losses';
import { withSuccessors } from '../shared/restored';

function recreationBy({ change, type, database, sightings }: JoinedChange): Recreation | undefined {
  if (change.action !== 'replace') return undefined;
  if (!isDatabaseType(type)) {
    const name = change.after?.object?.name;
    return name && name !== sightings[0]?.object.name
      ? { startsFrom: 'empty', text: `Its replacement ${code(name)} does not get the data.` }
      : database?.recreation;
  }
  const source = textOf(change.after?.values ?? {}, type.restoreFrom);
  if (source) {
    const text = `Its replacement is restored from ${code(source)}, without later writes.`;
    return { startsFrom: 'copy', source, text };
  }
  return change.after?.complete
    ? { startsFrom: 'empty', text: 'Its replacement starts empty.' }
    : { startsFrom: 'unknown', text: 'A replacement starts empty unless it names a snapshot.' };
}

export const databaseDeleted: Rule = {
  id: 'database-deleted',
  title: 'Database deleted',
  description:
    'A plan deletes or replaces a database. It is a caution where no data goes: a replica, an Aurora instance, or a policy that keeps the database running.',
  verdicts: ['destructive', 'caution'],
  essential: true,
  change(joined, plan) {
    const { database, deletes, type, change } = joined;
    const isEmpty =
      deletes && isDatabaseType(type) && type.holdsNothing?.(change.before?.values ?? {});
    if (isEmpty) return unrelated(isEmpty);
    if (!deletes || !database) return undefined;
    if (plan.isDoomed(database.partOf)) return ASSESSED;
    const consequence = plan.consequenceOf(database, joined);
    const finding = lossFinding({
      database,
      consequence,
      actor: 'Applying this plan',
      ...explain(joined, plan),
    });
    const isReplaced = finding.verdict === 'destructive' && consequence.outcome !== 'blocked';
    const recreation = isReplaced ? recreationBy(joined) : undefined;
    return withSuccessors(
      {
        ...finding,
        takes: { objects: joined.sightings },
        survives: sentences(finding.survives, recreation?.text),
        replacement: recreation && { startsFrom: recreation.startsFrom, source: recreation.source },
      },
      plan,
    );
  },
};
