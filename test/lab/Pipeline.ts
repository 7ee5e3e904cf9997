import assert from 'node:assert/strict';
import { cpSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import yaml from 'js-yaml';
import { attempt, type Outcome } from './execute.ts';
import { root, scratchFolder } from './workspace.ts';

interface GitHubJob {
  steps: { run?: string; uses?: string; if?: string; with?: Record<string, string> }[];
}

interface GitLabJob {
  script: string[];
  after_script?: string[];
  artifacts?: { paths: string[] };
}

interface Job {
  steps: { script: string; runsAfterFailure: boolean }[];
  artifacts: string[];
}

/** A root's configuration is its JSON plan. As with the real one, a plan needs the lock file that made it. */
const TERRAFORM = `#!/bin/sh -e
cd "\${1#-chdir=}"
case $2 in
  init) [ -f .terraform.lock.hcl ] || echo $$ > .terraform.lock.hcl ;;
  plan) cat .terraform.lock.hcl config.json > plan.bin ;;
  show) head -n 1 plan.bin | cmp - .terraform.lock.hcl >&2; tail -n +2 plan.bin ;;
  apply) echo "terraform applied $PWD" ;;
esac
`;

export function recipe<T>(title: string): T {
  const page = readFileSync(join(root, 'docs/ci-gate.md'), 'utf8');
  const block = [...page.matchAll(/^```yaml title="(.+?)"\n(.*?)^```$/gms)].find(
    ([, name]) => name === title,
  );
  assert.ok(block, `The page has no recipe ${title}`);
  return yaml.load(block[2]) as T;
}

function githubJob(name: string): Job {
  const file = `.github/workflows/${name === 'close' ? name : 'infrastructure'}.yaml`;
  const { steps } = recipe<{ jobs: Record<string, GitHubJob> }>(file).jobs[name];
  const upload = steps.find(({ uses }) => uses?.startsWith('actions/upload-artifact'))?.with;
  return {
    steps: steps.flatMap(({ run, if: when = '' }) =>
      run ? { script: run, runsAfterFailure: when.includes('!cancelled()') } : [],
    ),
    artifacts: (upload?.path.trim().split('\n') ?? []).filter(
      path => upload?.['include-hidden-files'] || !path.includes('/.'),
    ),
  };
}

function gitlabJob(name: string): Job {
  const {
    script,
    after_script: after = [],
    artifacts,
  } = recipe<Record<string, GitLabJob>>('.gitlab-ci.yml')[name];
  return {
    steps: [
      { script: script.join('\n'), runsAfterFailure: false },
      { script: after.join('\n'), runsAfterFailure: true },
    ],
    artifacts: artifacts?.paths ?? [],
  };
}

/** Runs the shell steps of the documented recipes, each job in a fresh checkout with the artifacts so far. */
export class Pipeline {
  private readonly bin = scratchFolder('bin');
  private readonly artifacts = scratchFolder('artifacts');
  private readonly jobOf: (name: string) => Job;
  private readonly plans: Record<string, object>;
  private readonly env: Record<string, string>;

  /** `plans` holds the JSON plan of each root. The CLI must have been built. */
  constructor(
    host: 'github' | 'gitlab',
    plans: Record<string, object>,
    env: Record<string, string>,
  ) {
    this.jobOf = host === 'github' ? githubJob : gitlabJob;
    this.plans = plans;
    this.env = {
      ...env,
      PATH: [this.bin, dirname(process.execPath), process.env.PATH].join(delimiter),
    };
    writeFileSync(join(this.bin, 'terraform'), TERRAFORM, { mode: 0o755 });
    symlinkSync(join(root, 'packages/cli/bin/database-safety'), join(this.bin, 'database-safety'));
  }

  /** Runs a job, with its waits cut out. */
  async run(name: string, env: Record<string, string> = {}): Promise<Outcome> {
    const { steps, artifacts } = this.jobOf(name);
    const cwd = this.checkOut();
    const job = { code: 0, stdout: '', stderr: '' };
    for (const { script, runsAfterFailure } of steps) {
      if (job.code && !runsAfterFailure) continue;
      assert.doesNotMatch(script, /\$\{\{/, 'An expression would reach the shell as code');
      const { code, stdout, stderr } = await attempt(
        'bash',
        ['-ec', script.replace(/ --wait \w+/, '')],
        { cwd, env: { ...this.env, ...env } },
      );
      job.code ||= code;
      job.stdout += stdout;
      job.stderr += stderr;
    }
    for (const path of globSync(artifacts, { cwd }))
      cpSync(join(cwd, path), join(this.artifacts, path));
    return job;
  }

  private checkOut(): string {
    const folder = scratchFolder('checkout');
    const timestamp = new Date().toISOString();
    for (const [path, plan] of Object.entries(this.plans)) {
      mkdirSync(join(folder, path), { recursive: true });
      writeFileSync(join(folder, path, 'config.json'), JSON.stringify({ ...plan, timestamp }));
    }
    cpSync(this.artifacts, folder, { recursive: true });
    return folder;
  }
}
