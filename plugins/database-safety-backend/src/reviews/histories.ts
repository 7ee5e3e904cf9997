import type { HistoryReader } from '../store/HistoryRows';
import { keyHash } from '../store/PlanRows';
import type { Ancestor, PlanRecord, StoredHistoryRecord } from '../store/records';
import { paced } from '../support/pacing';

/** An entry of a plan's own key or, with `from`, of a pull request that it was merged from. */
export interface CaseEntry extends StoredHistoryRecord {
  from?: Ancestor;
}

/** By a plan's id, the history of its key and of its lineage, oldest first. */
export async function historiesOf(
  reader: HistoryReader,
  records: PlanRecord[],
): Promise<Map<string, CaseEntry[]>> {
  const sources = new Map<string, { hash: string; from?: Ancestor }[]>();
  await paced(records, record => {
    const inherited = record.lineage?.map(from => ({
      hash: keyHash({ ...record, ref: from.ref }),
      from,
    }));
    sources.set(record.id, [{ hash: keyHash(record) }, ...(inherited ?? [])]);
  });
  const entries = await reader.of([...sources.values()].flat().map(({ hash }) => hash));
  const histories = new Map<string, CaseEntry[]>();
  await paced(sources, ([id, ofPlan]) => {
    const merged = ofPlan.flatMap(({ hash, from }) =>
      (entries.get(hash) ?? []).map((entry): CaseEntry => (from ? { ...entry, from } : entry)),
    );
    histories.set(
      id,
      merged.sort((one, other) => one.position - other.position),
    );
  });
  return histories;
}

export async function historyOf(reader: HistoryReader, record: PlanRecord): Promise<CaseEntry[]> {
  return (await historiesOf(reader, [record])).get(record.id) ?? [];
}

/** One pull request is one review, so a decision on its merged form joins the pull request's. */
export function reviewHash(record: PlanRecord): string {
  const isMerged = record.lineage?.some(({ ref }) => ref === record.mergedFrom);
  return keyHash({ ...record, ref: (isMerged && record.mergedFrom) || record.ref });
}
