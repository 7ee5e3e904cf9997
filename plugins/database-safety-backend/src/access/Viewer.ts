import type { BackstageCredentials } from '@backstage/backend-plugin-api';
import type { Steps } from '@database-safety/engine/internal';
import type { Match } from '@database-safety/plugin-database-safety-common';
import type { EntityIndex } from '../catalog/EntityIndex';
import { inSlices } from '../support/pacing';

export interface ViewerOptions {
  credentials: BackstageCredentials;
  /** A user's entity ref, or a service's subject. */
  actor: string;
  isUser: boolean;
  /** The user and the groups that their sign-in names. */
  signInRefs: string[];
  platformGroup?: string;
  /** Absent where every entity can be read. */
  restriction?: { known: Map<string, boolean>; ask(refs: string[]): Promise<boolean[]> };
}

/** Who is asking, and what they may see. An entity counts as unreadable until `learn` says otherwise. */
export class Viewer {
  readonly credentials: BackstageCredentials;
  readonly actor: string;
  readonly isUser: boolean;
  /** Those of the sign-in and the groups above them, as Backstage notifies a group's children too. */
  readonly ownershipRefs: string[];
  readonly isPlatform: boolean;
  private readonly restriction: ViewerOptions['restriction'];

  constructor(
    private readonly options: ViewerOptions,
    groups?: Pick<EntityIndex, 'withAncestors'>,
  ) {
    const { credentials, actor, isUser, signInRefs, platformGroup, restriction } = options;
    this.credentials = credentials;
    this.actor = actor;
    this.isUser = isUser;
    this.ownershipRefs = groups?.withAncestors(signInRefs) ?? signInRefs;
    this.isPlatform = platformGroup !== undefined && this.ownershipRefs.includes(platformGroup);
    this.restriction = restriction;
  }

  /** The same person, under another hierarchy of groups or under none. */
  under(groups: Pick<EntityIndex, 'withAncestors'> | undefined): Viewer {
    return new Viewer(this.options, groups);
  }

  get seesAll(): boolean {
    return !this.restriction;
  }

  /** Finds out which of some entities can be read. `refs` is not called for one who can read all. */
  async learn(refs: () => string[]): Promise<void> {
    if (!this.restriction) return;
    const { known, ask } = this.restriction;
    const unknown = [...new Set(refs())].filter(ref => !known.has(ref));
    (await ask(unknown)).forEach((isReadable, index) => known.set(unknown[index], isReadable));
  }

  /** For entities that take long to list. */
  async learnInSteps(steps: Steps<Iterable<string>>): Promise<void> {
    if (!this.restriction) return;
    const refs = await inSlices(steps);
    await this.learn(() => [...refs]);
  }

  canRead(ref: string): boolean {
    return !this.restriction || this.restriction.known.get(ref) === true;
  }

  /** An unmatched database may belong to an entity that is not known yet, so few see it. */
  sees(matches: Match[]): boolean {
    if (this.seesAll) return true;
    return matches.length
      ? matches.some(({ entityRef }) => this.canRead(entityRef))
      : this.isPlatform;
  }

  /** `sees`, for entities that it may not have learnt of yet. */
  async comesToSee(matches: Match[]): Promise<boolean> {
    await this.learn(() => matches.map(({ entityRef }) => entityRef));
    return this.sees(matches);
  }

  /** Whether this is a person who may speak for a database with these owners. */
  answersFor(owners: string[]): boolean {
    return this.isUser && (this.isPlatform || this.owns(owners));
  }

  owns(owners: string[]): boolean {
    return owners.some(owner => this.ownershipRefs.includes(owner));
  }
}
