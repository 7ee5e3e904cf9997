import type { AuthService } from '@backstage/backend-plugin-api';
import type { Entity } from '@backstage/catalog-model';
import type { CatalogService } from '@backstage/plugin-catalog-node';
import { CATALOG_TIMEOUT_MS } from '../catalog/timing';
import type { Message } from '../store/records';
import { within } from '../support/time';
import { plain } from './messages';

const REFS = /\b(?:user|group):[\w.-]+\/[\w.@+-]*\w/g;
const FIELDS = ['metadata.name', 'metadata.title', 'spec.profile.displayName'];
const LONGEST_NAME = 80;

function nameOf({ metadata, spec }: Entity): string {
  const { displayName } = (spec?.profile ?? {}) as { displayName?: string };
  return plain(displayName || metadata.title || metadata.name).slice(0, LONGEST_NAME);
}

/** Names are looked up only for sending, so that no decision waits for them. */
export class DisplayNames {
  constructor(
    private readonly catalog: CatalogService,
    private readonly auth: AuthService,
  ) {}

  /** Replaces the refs of users and groups. One stays if the catalog lacks it, or is down. */
  async putInto(messages: Message[]): Promise<Message[]> {
    const refs = messages.flatMap(
      ({ title, description }) => `${title} ${description}`.match(REFS) ?? [],
    );
    if (!refs.length) return messages;
    const names = await within(CATALOG_TIMEOUT_MS, this.fetch([...new Set(refs)])).catch(
      () => undefined,
    );
    const named = (text: string): string => text.replace(REFS, ref => names?.get(ref) ?? ref);
    return messages.map(message => ({
      ...message,
      title: named(message.title),
      description: named(message.description),
    }));
  }

  private async fetch(entityRefs: string[]): Promise<Map<string, string | undefined>> {
    const { items } = await this.catalog.getEntitiesByRefs(
      { entityRefs, fields: FIELDS },
      { credentials: await this.auth.getOwnServiceCredentials() },
    );
    return new Map(items.map((entity, index) => [entityRefs[index], entity && nameOf(entity)]));
  }
}
