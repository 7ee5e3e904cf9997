import type { AuthService } from '@backstage/backend-plugin-api';
import { stringifyEntityRef } from '@backstage/catalog-model';
import type { CatalogService } from '@backstage/plugin-catalog-node';
import { CATALOG_TIMEOUT_MS } from '../catalog/timing';
import { responsibleFor } from '../fleet/JudgedPlan';
import type { PlanDetails, PlanRecord } from '../store/records';
import { normalizeRef } from '../support/entityRefs';
import { within } from '../support/time';

const LOGIN_FIELDS = [
  'metadata.name',
  'metadata.annotations.github.com/user-login',
  'metadata.annotations.gitlab.com/user-login',
];
const EMAIL_FIELDS = [
  'spec.profile.email',
  'metadata.annotations.google.com/email',
  'metadata.annotations.microsoft.com/email',
];

export type Authorship = Pick<PlanDetails, 'authorRef' | 'authors'>;

function warningOf(author: string, found: string[] | undefined): string | undefined {
  const consequence = 'only the platform group can decide on this plan';
  if (!found)
    return `The catalog could not be asked who the author \`${author}\` is. It is asked again at a decision; until it answers, ${consequence}.`;
  if (found.length === 1) return undefined;
  const problem = found.length ? `matches ${found.length} users in` : 'is not in';
  return `The author \`${author}\` ${problem} the catalog, so ${consequence}. Give \`--author\` the ref, email or login of one user.`;
}

/** Finds the catalog user behind a plan's `author`. */
export class Authors {
  constructor(
    private readonly catalog: CatalogService,
    private readonly auth: AuthService,
  ) {}

  /** An upload does not wait for a catalog that is down; it is asked again later. */
  async resolveOrGuess(
    author: string | undefined,
    uploader?: string,
  ): Promise<Authorship & { warning?: string }> {
    if (!author) return this.authorshipOf([uploader ?? []].flat(), author, uploader);
    const found = await within(CATALOG_TIMEOUT_MS, this.find(author)).catch(() => undefined);
    return {
      ...this.authorshipOf(found ?? [], author, uploader),
      warning: warningOf(author, found),
    };
  }

  /** Asks again who the author is: the catalog may have been down at the upload, or lacked them. */
  async reconsider(record: PlanRecord): Promise<Authorship> {
    const { authorRef, authors: known = [], state } = record;
    const { author } = responsibleFor(record).find(one => !one.authorRef) ?? record;
    if (authorRef || !author || state !== 'pending') return {};
    const found = this.authorshipOf(await this.find(author), author);
    return {
      authorRef: found.authorRef,
      authors: [...new Set([...known, ...(found.authors ?? [])])],
    };
  }

  /** Everyone who may be the author is barred from deciding, although only one match resolves. */
  private authorshipOf(found: string[], author: string | undefined, uploader?: string): Authorship {
    const guessed = [author && normalizeRef(author, 'user'), uploader].flatMap(ref => ref || []);
    return {
      authorRef: found.length === 1 ? found[0] : undefined,
      authors: [...new Set([...found, ...guessed])],
    };
  }

  private async find(author: string): Promise<string[]> {
    const options = { credentials: await this.auth.getOwnServiceCredentials() };
    if (/^user:/i.test(author)) {
      const ref = normalizeRef(author);
      return ref && (await this.catalog.getEntityByRef(ref, options)) ? [ref] : [];
    }
    const filter = (author.includes('@') ? EMAIL_FIELDS : LOGIN_FIELDS).map(field => ({
      kind: 'User',
      [field]: author,
    }));
    const { items } = await this.catalog.getEntities(
      { filter, fields: ['kind', 'metadata.name', 'metadata.namespace'] },
      options,
    );
    return [...new Set(items.map(stringifyEntityRef))];
  }
}
