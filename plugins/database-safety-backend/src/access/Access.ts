import type {
  AuthService,
  BackstageCredentials,
  PermissionsService,
  UserInfoService,
} from '@backstage/backend-plugin-api';
import { NotAllowedError } from '@backstage/errors';
import { catalogEntityReadPermission } from '@backstage/plugin-catalog-common/alpha';
import { AuthorizeResult, type BasicPermission } from '@backstage/plugin-permission-common';
import { databaseSafetyReadPermission } from '@database-safety/plugin-database-safety-common';
import type { Fleet } from '../fleet/Fleet';
import { SECOND } from '../support/time';
import { Viewer } from './Viewer';

export interface AccessOptions {
  auth: AuthService;
  fleet: Fleet;
  permissions: PermissionsService;
  userInfo: UserInfoService;
  platformGroup?: string;
}

/** How long an answer about reading is reused. Anything that writes asks afresh. */
const READ_CACHE_MS = 10 * SECOND;
const REFS_PER_QUESTION = 100;

/** The one place that asks the permission framework. Anything but an explicit allow is a refusal. */
export class Access {
  private readers = new Map<string, Promise<Viewer>>();
  private readersSince = 0;

  constructor(private readonly options: AccessOptions) {}

  async reader(credentials: BackstageCredentials): Promise<Viewer> {
    if (!this.options.auth.isPrincipal(credentials, 'user'))
      return this.require(credentials, databaseSafetyReadPermission);
    if (Date.now() - this.readersSince > READ_CACHE_MS)
      [this.readers, this.readersSince] = [new Map(), Date.now()];
    const { readers } = this;
    const key = credentials.principal.userEntityRef;
    const viewer = readers.get(key) ?? this.require(credentials, databaseSafetyReadPermission);
    readers.set(key, viewer);
    return viewer.catch(error => {
      readers.delete(key);
      throw error;
    });
  }

  async require(credentials: BackstageCredentials, permission: BasicPermission): Promise<Viewer> {
    const [isAllowed, viewer] = await Promise.all([
      this.allows(credentials, permission),
      this.identify(credentials),
    ]);
    if (!isAllowed) throw new NotAllowedError(`You lack the permission \`${permission.name}\`.`);
    return viewer;
  }

  async allows(credentials: BackstageCredentials, permission: BasicPermission): Promise<boolean> {
    const [{ result }] = await this.options.permissions.authorize([{ permission }], {
      credentials,
    });
    return result === AuthorizeResult.ALLOW;
  }

  private async identify(credentials: BackstageCredentials): Promise<Viewer> {
    const { auth, fleet, permissions, userInfo, platformGroup } = this.options;
    if (auth.isPrincipal(credentials, 'service')) {
      return new Viewer({
        credentials,
        actor: credentials.principal.subject,
        isUser: false,
        signInRefs: [],
      });
    }
    const [{ userEntityRef, ownershipEntityRefs }, [{ result }], { entities }] = await Promise.all([
      userInfo.getUserInfo(credentials),
      permissions.authorizeConditional([{ permission: catalogEntityReadPermission }], {
        credentials,
      }),
      fleet.stored(),
    ]);
    const ask = async (refs: string[]): Promise<boolean[]> =>
      result === AuthorizeResult.CONDITIONAL
        ? this.canRead(credentials, refs)
        : refs.map(() => false);
    return new Viewer(
      {
        credentials,
        actor: userEntityRef.toLowerCase(),
        isUser: true,
        signInRefs: [userEntityRef, ...ownershipEntityRefs].map(ref => ref.toLowerCase()),
        platformGroup,
        restriction: result === AuthorizeResult.ALLOW ? undefined : { known: new Map(), ask },
      },
      entities,
    );
  }

  private async canRead(credentials: BackstageCredentials, refs: string[]): Promise<boolean[]> {
    const answers: boolean[] = [];
    for (let start = 0; start < refs.length; start += REFS_PER_QUESTION) {
      const questions = refs
        .slice(start, start + REFS_PER_QUESTION)
        .map(resourceRef => ({ permission: catalogEntityReadPermission, resourceRef }));
      const decisions = await this.options.permissions.authorize(questions, { credentials });
      answers.push(...decisions.map(({ result }) => result === AuthorizeResult.ALLOW));
    }
    return answers;
  }
}
