import { cpSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { attempt, execute, type Outcome } from './execute.ts';
import type { KubeCluster } from './KubeCluster.ts';
import { program } from './programs.ts';
import { scratchFolder } from './workspace.ts';

/** An OpenTofu root with local state, whose Kubernetes provider administers one cluster. */
export class TofuRoot {
  private readonly folder = scratchFolder('tofu');
  private readonly tofu = program('opentofu', 'tofu');
  private readonly options: { cwd: string; env: NodeJS.ProcessEnv };

  constructor(cluster: KubeCluster) {
    this.options = {
      cwd: this.folder,
      env: {
        PATH: dirname(this.tofu) + delimiter + process.env.PATH,
        HOME: this.folder,
        KUBE_CONFIG_PATH: cluster.kubeconfig('admin'),
        TF_CLI_CONFIG_FILE: join(this.folder, 'tofurc'),
        TF_IN_AUTOMATION: '1',
      },
    };
  }

  /** Writes `kubernetes_manifest` resources, by name, and installs the provider offline. */
  async init(resources: Record<string, object>): Promise<void> {
    // The package files the provider under Terraform's default address only.
    const packaged = join(this.tofu, '../../plugins/registry.terraform.io');
    const mirror = join(this.folder, 'mirror');
    cpSync(packaged, join(mirror, 'registry.opentofu.org'), { recursive: true });
    writeFileSync(
      join(this.folder, 'tofurc'),
      `provider_installation {\n  filesystem_mirror {\n    path = ${JSON.stringify(mirror)}\n  }\n}\n`,
    );
    const configuration = { resource: { kubernetes_manifest: resources } };
    writeFileSync(join(this.folder, 'main.tf.json'), JSON.stringify(configuration));
    await execute(this.tofu, ['init', '-no-color'], this.options);
  }

  apply(): Promise<Outcome> {
    return attempt(this.tofu, ['apply', '-auto-approve', '-no-color'], this.options);
  }

  destroy(): Promise<Outcome> {
    return attempt(this.tofu, ['destroy', '-auto-approve', '-no-color'], this.options);
  }

  /** Returns the plan as JSON. */
  async plan(...flags: string[]): Promise<string> {
    await execute(this.tofu, ['plan', '-no-color', '-out=plan', ...flags], this.options);
    return execute(this.tofu, ['show', '-json', 'plan'], this.options);
  }

  /** Runs a command as someone would who pasted it into a shell in this root. */
  paste(command: string): Promise<string> {
    return execute('sh', ['-c', command], this.options);
  }
}
