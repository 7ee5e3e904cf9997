import type { ActionsRegistryService } from '@backstage/backend-plugin-api/alpha';
import { databaseSafetyReadPermission } from '@database-safety/plugin-database-safety-common';
import { requireEntityRef, withRootKey } from './routes/keys';
import type { Services } from './services';

const READ_ONLY = { readOnly: true, idempotent: true, destructive: false };

/** Lets MCP clients ask what the pages show, with the same permissions. */
export function registerActions(
  registry: ActionsRegistryService,
  { access, checks, entityViews, planReader }: Services,
): void {
  registry.register({
    name: 'get-entity-verdict',
    title: 'Is it safe to apply, for an entity?',
    description:
      'Tells whether a pending plan or cluster change destroys a database of a catalog entity, what survives, and the way out.',
    attributes: READ_ONLY,
    visibilityPermission: databaseSafetyReadPermission,
    schema: {
      input: z => z.object({ entityRef: z.string().describe('Such as component:default/orders') }),
      output: z => z.object({ verdict: z.string() }).passthrough(),
    },
    async action({ input, credentials }) {
      return {
        output: {
          ...(await entityViews.report(
            requireEntityRef(input.entityRef, 'entityRef'),
            await access.reader(credentials),
          )),
        },
      };
    },
  });

  registry.register({
    name: 'check-plan',
    title: 'Is this plan safe to apply?',
    description:
      'Judges a Terraform, OpenTofu or Pulumi plan, or a diff of manifests, of up to 100 kB against live database state. Nothing is stored.',
    attributes: READ_ONLY,
    visibilityPermission: databaseSafetyReadPermission,
    schema: {
      input: z =>
        z.object({
          plan: z.string().describe('The plan, as JSON or as text'),
          root: z.string().optional().describe('Its root, which may be bound to clusters'),
        }),
      output: z => z.object({ verdict: z.string() }).passthrough(),
    },
    async action({ input, credentials }) {
      const viewer = await access.reader(credentials);
      const { plan } = await planReader.read(Buffer.from(input.plan));
      return {
        output: {
          ...(await checks.check(plan, withRootKey({ root: input.root?.trim() }), viewer)),
        },
      };
    },
  });
}
