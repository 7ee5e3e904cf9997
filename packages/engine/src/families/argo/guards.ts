import type { Member, Sighting } from '../../model/Kind';
import type { KubeObject } from '../../model/KubeObject';
import { code } from '../../support/wording';
import { isKeptByHelm } from '../helm/release';
import { obeysApplicationOptions } from './server';
import { applicationBody } from './shape';
import { optionAmong, ownOption } from './syncOptions';

/** `doubt` is set where the option is the Application's, and Argo CD may be too old to obey it. */
interface Option {
  value?: string;
  doubt?: string;
}

function applicationOptions(app: Sighting | undefined): string[] | undefined {
  return app && applicationBody(app.object).spec?.syncPolicy?.syncOptions;
}

/** `Prune=` or `Delete=` as it is in force for an object. */
export function guardOption(name: 'Prune' | 'Delete', object: KubeObject, app?: Sighting): Option {
  const value = ownOption(object, name);
  const inherited = optionAmong(applicationOptions(app), name);
  if (value || !app || !inherited) return { value };
  const obeys = obeysApplicationOptions(app);
  if (obeys !== undefined) return { value: obeys ? inherited : undefined };
  return {
    doubt: `Application ${code(app.object.name)} has ${code(`${name}=${inherited}`)}, which Argo CD ignores before 3.4, and its version is not visible.`,
  };
}

/** `Force=true` counts only on the object itself. */
export function isRecreatedOnSync(object: KubeObject, app?: Sighting): boolean {
  const replace = ownOption(object, 'Replace') ?? optionAmong(applicationOptions(app), 'Replace');
  return ownOption(object, 'Force') === 'true' && replace === 'true';
}

export function survivesApplication(object: KubeObject, app?: Sighting): boolean {
  return guardOption('Delete', object, app).value === 'false' || isKeptByHelm(object);
}

/** Whether deleting the Application waits for someone's word on this object. */
export function holdsUpDeletion(object: KubeObject, app?: Sighting): boolean {
  return (
    guardOption('Delete', object, app).value === 'confirm' ||
    (guardOption('Prune', object, app).value === 'confirm' &&
      Boolean(app && obeysApplicationOptions(app)))
  );
}

export function confirmationOf(app: KubeObject | undefined): string | undefined {
  return app?.annotations?.['argocd.argoproj.io/deletion-approved']
    ? undefined
    : `Argo CD waits for someone to confirm the deletion${app ? ` on ${code(app.name)}` : ''}.`;
}

/** An object as a prune takes it; nothing where it is guarded from one. */
export function asPruned(member: Sighting, app?: Sighting): Member | undefined {
  const { value, doubt } = guardOption('Prune', member.object, app);
  if (value === 'false') return undefined;
  return { ...member, doubt, guard: value === 'confirm' ? confirmationOf(app?.object) : undefined };
}
