import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { load } from 'js-yaml';
import type { Manifest } from './KubeClient.ts';
import { root } from './workspace.ts';

const REAL_CRDS = process.env.LAB_CRDS ?? join(root, '../shared/crds');

/** The operator's own definition where it is at hand, else one that accepts any spec and status. */
export function crd(group: string, version: string, kind: string, scope = 'Namespaced'): Manifest {
  const plural = `${kind.toLowerCase()}s`;
  const file = join(REAL_CRDS, `${group}_${plural}.yaml.gz`);
  if (existsSync(file)) {
    const real = load(gunzipSync(readFileSync(file)).toString()) as Manifest;
    return { ...real, status: undefined };
  }
  const anything = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  const openAPIV3Schema = { type: 'object', properties: { spec: anything, status: anything } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    // A group under `k8s.io` is refused without this.
    metadata: {
      name: `${plural}.${group}`,
      annotations: { 'api-approved.kubernetes.io': 'unapproved' },
    },
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: [
        {
          name: version,
          served: true,
          storage: true,
          subresources: { status: {} },
          schema: { openAPIV3Schema },
        },
      ],
    },
  };
}

export function cnpgCrds(): Manifest[] {
  return ['Cluster', 'Backup', 'ScheduledBackup'].map(kind =>
    crd('postgresql.cnpg.io', 'v1', kind),
  );
}

export function ackInstanceCrd(): Manifest {
  return crd('rds.services.k8s.aws', 'v1alpha1', 'DBInstance');
}

export function argoApplicationCrd(): Manifest {
  return crd('argoproj.io', 'v1alpha1', 'Application');
}
