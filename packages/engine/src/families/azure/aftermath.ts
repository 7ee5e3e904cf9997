import { lastSegment } from '../../cloud/references';
import type { DatabaseType } from '../../model/CloudType';
import { textOf } from '../../model/values';
import { present } from '../../support/collections';
import { count } from '../../support/shape';
import { counted } from '../../support/wording';
import { leavesNothing, undelete, undeleteWithin } from '../rows';

// What Azure keeps of a deleted database, whichever provider deletes it.

export const droppedServer = leavesNothing(
  'Azure keeps its backup for up to five days and can often revive it in the same subscription, but does not promise that.',
);

export const droppedSqlServer = leavesNothing(
  'The point-in-time backups of its databases go with it. Only long-term backups, if it has any, remain.',
);

function segmentAfter(collection: string, id: string | undefined): string | undefined {
  const steps = id?.split('/') ?? [];
  const index = steps.findIndex(step => step.toLowerCase() === collection.toLowerCase());
  return index < 0 ? undefined : steps[index + 1];
}

/** Text hides an unchanged parent, but the id that it shows has it too. */
export function droppedSqlDatabase(
  holder: 'server' | 'managed instance',
  parent: string,
  retention = '',
): DatabaseType['aftermath'] {
  return values => {
    const days = count(values[retention]);
    return undeleteWithin(
      `Azure SQL ${holder}`,
      textOf(values, parent) ??
        segmentAfter(holder === 'server' ? 'servers' : 'managedInstances', textOf(values, 'id')),
      `the backups that its ${holder} keeps of a dropped database for ${days ? counted(days, 'day') : 'its short-term retention'}`,
      days,
    );
  };
}

/** A secondary has its primary's name, so the server is part of what it is called. */
export function sqlSecondary(path: string): DatabaseType['source'] {
  return values => {
    if (!/^(?:Online)?Secondary$/.test(textOf(values, 'create_mode') ?? '')) return undefined;
    const id = textOf(values, path);
    return id ? present([segmentAfter('servers', id), lastSegment(id)]).join('/') : 'primary';
  };
}

export function replicaBy(path: string): Pick<DatabaseType, 'source' | 'attributes'> {
  return {
    attributes: [path],
    source: values =>
      /Replica$/.test(textOf(values, 'create_mode') ?? '') &&
      !/^(?:None|Primary)$/.test(textOf(values, 'replication_role') ?? '')
        ? lastSegment(textOf(values, path) ?? 'primary')
        : undefined,
  };
}

export function cosmosAccount(
  mode: string,
  tier: string,
): Pick<DatabaseType, 'aftermath' | 'attributes'> {
  return {
    attributes: [mode, tier],
    aftermath(values) {
      if (values[mode] === undefined)
        return {
          doubt:
            'This input does not show its backup mode. With continuous backup it can be restored for 7 or 30 days.',
        };
      if (values[mode] !== 'Continuous')
        return {
          loss: 'Its periodic backups can be restored only by Azure support, which is not promised.',
        };
      const days = /\d+/.exec(textOf(values, tier) ?? '')?.[0] ?? 'at least 7';
      return { copies: [undelete(`its continuous backup, for ${days} days`, count(days))] };
    },
  };
}

export const cosmosChild: DatabaseType['aftermath'] = () => ({
  loss: 'Only its account’s backup can bring it back: a continuous one for 7 or 30 days, a periodic one through Azure support.',
});
