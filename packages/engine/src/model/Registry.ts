import { indexBy, present } from '../support/collections';
import { memoized } from '../support/memoized';
import type { Admission } from './Admission';
import type { CloudType } from './CloudType';
import type { Deployer } from './Deployer';
import type { Family } from './Family';
import type { Format } from './Format';
import type { Kind } from './Kind';
import { kindKey, type KindRef, type KubeObject, type ObjectRef } from './KubeObject';
import { natureOf } from './natures';
import type { PlanPart } from './Plan';

/** A database type that an operator adds to the table. */
export interface CustomDatabaseType {
  /** The type, as plans name it. */
  type: string;
  label?: string;
  /** The attribute that names it. Defaults to `name`. */
  nameAttribute?: string;
  /** An attribute that makes a deletion fail while it is true. */
  protectionAttribute?: string;
}

/** The marks that match a database to a catalog entity. */
const ENTITY_MARKS =
  /^(?:backstage\.io\/kubernetes-id|database-safety\/entity|app\.kubernetes\.io\/instance)$/;

function rowOf({ type, label, nameAttribute, protectionAttribute }: CustomDatabaseType): CloudType {
  return {
    type,
    role: 'database',
    label: label ?? type,
    name: nameAttribute ?? 'name',
    guards: present([protectionAttribute]),
  };
}

/** The families and formats, as the core sees them. */
export class Registry {
  /** Where a plan's text hides the kind, the first signature to fit wins. */
  readonly kinds: Kind[];
  readonly types: CloudType[];
  readonly deployers: Deployer[];
  readonly admission?: Admission;
  /** What a user can name as the tool that applies a change. */
  readonly appliers: string[];
  readonly objectType = memoized(
    type => this.formats.map(format => format.objectType(type, this)).find(Boolean) ?? null,
  );
  readonly keepsMark = memoized(
    key => ENTITY_MARKS.test(key) || this.families.some(({ marks }) => marks?.test(key)),
  );
  readonly natureOf = memoized(type => natureOf(type, this));
  private readonly lookUp = memoized(name => {
    const plain = this.formats.map(format => format.unversioned?.(name)).find(Boolean);
    return this.typesByName.get(name) ?? this.typesByName.get(plain ?? name) ?? null;
  });
  private readonly typesByName = new Map<string, CloudType>();
  private readonly kindsByKey: Map<string, Kind[]>;
  private readonly claimOwners: Kind[];

  constructor(
    readonly families: Family[],
    readonly formats: Format[],
    custom: CustomDatabaseType[] = [],
  ) {
    this.kinds = families.flatMap(({ kinds = [] }) => kinds);
    this.types = families.flatMap(({ types = [] }) => types);
    this.deployers = families.flatMap(({ deployer }) => deployer ?? []);
    this.admission = families.find(({ admission }) => admission)?.admission;
    this.appliers = formats.flatMap(({ appliers = [] }) => appliers);
    this.kindsByKey = indexBy(this.kinds, ({ key }) => [key]);
    this.claimOwners = this.kinds.filter(kind => kind.ownerOfClaim);
    // Built-in rows come last and win, as they know more.
    for (const type of [...custom.map(rowOf), ...this.types]) {
      for (const name of [type.type, ...(type.aliases ?? [])]) {
        this.typesByName.set(name, type);
        for (const format of formats)
          for (const spelling of format.spellingsOf?.(name) ?? [])
            this.typesByName.set(spelling, type);
      }
    }
  }

  type(name: string): CloudType | undefined {
    return this.lookUp(name) ?? undefined;
  }

  /** Whether a type's values matter. Readers skip those of all others. */
  readsValuesOf(type: string): boolean {
    return this.type(type) !== undefined || this.objectType(type) !== null;
  }

  /** The same for a resource that goes, where a type with no row is read for its traits. */
  readsRemovalOf(type: string): boolean {
    return this.readsValuesOf(type) || this.natureOf(type) !== 'none';
  }

  formatOf(part: Pick<PlanPart, 'tool' | 'format'>, address = ''): Format {
    return this.formats.find(format => format.wrote(part, address)) as Format;
  }

  /** Several families can each read some objects of one kind. */
  kindsNamed(key: string): Kind[] {
    return this.kindsByKey.get(key) ?? [];
  }

  kindOf(object: KindRef & { body?: unknown }): Kind | undefined {
    return this.kindsByKey.get(kindKey(object))?.find(kind => kind.is(object));
  }

  /** The database that a claim is a part of. */
  ownerOfClaim(object: KubeObject): ObjectRef | undefined {
    if (object.kind !== 'PersistentVolumeClaim') return undefined;
    for (const owner of this.claimOwners) {
      const name = owner.ownerOfClaim?.(object);
      if (name) return { group: owner.group, kind: owner.kind, namespace: object.namespace, name };
    }
    return undefined;
  }

  holdsData(object: KubeObject): boolean {
    const kind = this.kindOf(object);
    const owner = this.ownerOfClaim(object);
    if (!kind?.assess || (owner && !this.kindOf(owner)?.optional)) return false;
    return kind.holdsData?.(kind.bodyOf(object), object) ?? true;
  }
}
