import { cascadeFrom } from '../../join/cascade';
import { nameOfRelated, releaseContents } from '../../join/containers';
import { code, joinWords } from '../../support/wording';
import type { FindingDraft, Rule } from '../Rule';

export const chartChanged: Rule = {
  id: 'chart-changed',
  title: 'Chart changed',
  description:
    'A plan changes the chart or its version on a Helm release that holds a database. An upgrade deletes what the new chart no longer renders.',
  verdicts: ['caution'],
  change({ change, type }, plan) {
    if (change.action !== 'update' || type?.role !== 'helm-release') return undefined;
    const [before = {}, after = {}] = [change.before?.values, change.after?.values];
    const edits = ['chart', 'version']
      .filter(path => before[path] && after[path] && before[path] !== after[path])
      .map(path => `${code(path)} changes from ${code(before[path])} to ${code(after[path])}`);
    if (!edits.length) return undefined;
    const release = nameOfRelated(type, before);
    return cascadeFrom(releaseContents(before, release, plan.surroundings.clusters)).victims.map(
      ({ database }): FindingDraft => ({
        verdict: 'caution',
        database,
        headline: `Applying this plan upgrades the Helm release ${code(release)}, which holds ${code(database.name)}.`,
        cause: `${joinWords(edits)}.`,
        survives:
          'The plan does not show the rendered objects; if the new chart renames or drops the database, Helm deletes it.',
        remedy: {
          summary: 'Compare the rendered objects first, for example with `helm diff upgrade`.',
          steps: [],
        },
      }),
    );
  },
};
