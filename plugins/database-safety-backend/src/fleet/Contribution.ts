import {
  type Database,
  describeDatabase,
  type Doomed,
  type Grounds,
  type KnownDatabase,
  mentionedBy,
  objectKey,
  type Risk,
} from '@database-safety/engine/internal';
import {
  ENTITY_ANNOTATION,
  type PendingFinding,
} from '@database-safety/plugin-database-safety-common';
import type { Incident } from '@database-safety/plugin-database-safety-common/internal';
import type { Marks, Purpose } from '../store/records';
import { normalizeRef } from '../support/entityRefs';
import type { Basis } from './dependencies';

/** Which description of a database is shown, where there are several: the first in this list. */
export const RANKS = ['live', 'root', 'deleted', 'plan'] as const;

export interface Description {
  rank: (typeof RANKS)[number];
  database: Database;
  risks: Risk[];
  marks: Marks[];
  /** The ids of the other databases that it names. Absent where that is not known. */
  mentions?: string[];
  deletedAt?: string;
  decommission?: Purpose;
  incident?: Incident;
  /** Set where it comes from a root that has stopped reporting. */
  isSilent?: boolean;
}

/** A live object's finding carries its grounds. Those of a plan's are in its judgment. */
export interface GroundedFinding extends PendingFinding {
  grounds?: Grounds;
}

/** What one live object, root, plan or deleted database adds to the fleet. */
export interface Contribution {
  descriptions: Description[];
  findings: GroundedFinding[];
  /** Set for an object whose findings name no database: what to match them by. */
  marks?: Marks;
  basis: Basis;
}

function marksOf(known: KnownDatabase, extra: Partial<Marks> = {}): Marks {
  const { id, name, identifier, arn, cluster, namespace, sighting, resource, claims = [] } = known;
  // Its claims are databases of their own while it is not visible, and what names them still counts.
  const parts = sighting?.cluster.registry.kindOf(sighting.object)?.optional ? claims : [];
  const ofParts = parts.flatMap(({ labelDigests = [] }) => labelDigests);
  const annotated = sighting?.object.annotations?.[ENTITY_ANNOTATION];
  return {
    names: [
      id,
      name,
      identifier,
      arn,
      ...parts.flatMap(part => [`${cluster}/${objectKey(part)}`, part.name]),
    ].filter(one => one !== undefined),
    cluster,
    namespace,
    labelDigests:
      sighting && sighting.seen !== 'partial'
        ? [...new Set([...(sighting.object.labelDigests ?? []), ...ofParts])]
        : sighting?.object.labelDigests,
    tagDigests: resource?.state.tagDigests ?? sighting?.object.tagDigests,
    entityRef: annotated && normalizeRef(annotated),
    ...extra,
  };
}

export function describe(
  rank: Description['rank'],
  known: KnownDatabase,
  risks: Risk[],
  extra?: Partial<Marks>,
  doomed?: Doomed,
): Description {
  return {
    rank,
    database: describeDatabase(known, doomed),
    risks,
    marks: [marksOf(known, extra)],
    mentions: mentionedBy(known),
  };
}
