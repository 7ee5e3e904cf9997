import type { AuthService, DiscoveryService } from '@backstage/backend-plugin-api';
import { ResponseError } from '@backstage/errors';
import { catalogEntityReadPermission } from '@backstage/plugin-catalog-common/alpha';
import type { DocumentCollatorFactory, IndexableDocument } from '@backstage/plugin-search-common';
import type {
  DatabaseDocument,
  DatabasePage,
  FleetDatabase,
} from '@database-safety/plugin-database-safety-common';
import { Readable } from 'node:stream';

type Document = DatabaseDocument & IndexableDocument;

/** No such entity exists, so only those who can read every entity find what is filed under it. */
const NO_ENTITY = 'resource:database-safety/unmatched';

/** Search keeps its old index when a collator gives nothing, so an empty fleet gives this. */
const EMPTY: Document = {
  title: 'No databases',
  text: '',
  location: '/database-safety/fleet',
  verdict: 'safe',
  ifDeleted: 'unknown',
  databaseKind: '',
  authorization: { resourceRef: NO_ENTITY },
};

function toDocument(database: FleetDatabase): Document {
  const { name, keywords, path, verdict, ifDeleted, kind, owners, matches, findings, risks } =
    database;
  // Other findings can name databases that the searcher may not see.
  const loss = findings.find(finding => finding.outcome && !finding.candidates);
  return {
    title: name,
    text: keywords,
    location: path,
    verdict,
    ifDeleted,
    databaseKind: kind,
    owner: owners[0],
    summary:
      loss?.headline ??
      (risks
        .filter(({ waiver }) => !waiver)
        .map(({ title }) => title)
        .join(', ') ||
        undefined),
    authorization: { resourceRef: matches[0]?.entityRef ?? NO_ENTITY },
  };
}

export class DatabaseCollatorFactory implements DocumentCollatorFactory {
  readonly type = 'database-safety';
  readonly visibilityPermission = catalogEntityReadPermission;

  constructor(
    private readonly auth: AuthService,
    private readonly discovery: DiscoveryService,
  ) {}

  async getCollator(): Promise<Readable> {
    return Readable.from(this.documents());
  }

  private async *documents(): AsyncGenerator<Document> {
    let cursor: string | undefined = '';
    while (cursor !== undefined) {
      const page: DatabasePage = await this.page(cursor);
      yield* page.totalCount ? page.items.map(toDocument) : [EMPTY];
      cursor = page.nextCursor;
    }
  }

  private async page(cursor: string): Promise<DatabasePage> {
    const onBehalfOf = await this.auth.getOwnServiceCredentials();
    const { token } = await this.auth.getPluginRequestToken({
      onBehalfOf,
      targetPluginId: 'database-safety',
    });
    const query = new URLSearchParams({ sort: 'name', limit: '500', cursor });
    const url = `${await this.discovery.getBaseUrl('database-safety')}/v1/databases?${query}`;
    const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
    if (!response.ok) throw await ResponseError.fromResponse(response);
    return response.json();
  }
}
