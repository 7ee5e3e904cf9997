import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execute } from './execute.ts';
import type { KubeCluster } from './KubeCluster.ts';
import { program } from './programs.ts';
import { root, scratchFolder } from './workspace.ts';

/** A release of one of the charts in `test/charts`, run by real Helm. */
export class HelmRelease {
  private readonly folder = scratchFolder('helm');
  private readonly kubeconfig: string;
  private readonly chart: string;
  private readonly namespace: string;
  private files = 0;

  constructor(cluster: KubeCluster, chart: string, namespace: string) {
    this.kubeconfig = cluster.kubeconfig('admin');
    this.chart = join(root, 'test/charts', chart);
    this.namespace = namespace;
  }

  /** Returns the path of what `helm template` prints. */
  async render(values: object): Promise<string> {
    return this.write(await this.helm('template', values));
  }

  async upgrade(values: object, ...flags: string[]): Promise<void> {
    // Given empty values, Helm would reuse the last ones.
    await this.helm('upgrade', values, '--install', '--reset-values', ...flags);
  }

  async uninstall(...flags: string[]): Promise<void> {
    await this.run('uninstall', 'release', ...flags);
  }

  private helm(command: string, values: object, ...flags: string[]): Promise<string> {
    const file = this.write(JSON.stringify(values));
    return this.run(command, 'release', this.chart, `--values=${file}`, ...flags);
  }

  private run(...args: string[]): Promise<string> {
    return execute(program('helm', 'helm'), [...args, `--namespace=${this.namespace}`], {
      env: { HOME: this.folder, KUBECONFIG: this.kubeconfig },
    });
  }

  private write(text: string): string {
    const path = join(this.folder, `${this.files++}.yaml`);
    writeFileSync(path, text);
    return path;
  }
}
