import { scratch } from '../__testUtils__/cli';
import { readCiContext } from './readCiContext';

const github = (event: object, env = {}) =>
  readCiContext(
    {},
    {
      GITHUB_ACTIONS: 'true',
      GITHUB_EVENT_PATH: scratch('event.json', JSON.stringify(event)),
      GITHUB_REPOSITORY: 'acme/infra',
      GITHUB_SERVER_URL: 'https://git.example',
      GITHUB_REF_NAME: 'main',
      GITHUB_SHA: 'base',
      GITHUB_ACTOR: 'runner',
      GITHUB_RUN_ID: '9',
      ...env,
    },
  );
const pull = { number: 7, user: { login: 'ana' } };
const key = { repo: 'acme/infra', ref: 'pr-7', url: 'https://git.example/acme/infra/pull/7' };
const ofPull = { ...key, starter: 'runner' };

describe('readCiContext', () => {
  it('gives every GitHub event of a pull request one key, and its author', () => {
    expect(github({ pull_request: { ...pull, head: { sha: 'head' } } })).toEqual({
      ...ofPull,
      author: 'ana',
      commit: 'head',
    });
    expect(github({ issue: { ...pull, pull_request: {} } })).toEqual({ ...ofPull, author: 'ana' });
    expect(github({ workflow_run: { pull_requests: [{ number: 7 }] } })).toMatchObject(ofPull);
    expect(github({}, { GITHUB_EVENT_PATH: '', GITHUB_REF: 'refs/pull/7/merge' })).toMatchObject(
      ofPull,
    );
  });

  it('takes the branch elsewhere on GitHub', () => {
    expect(github({ issue: pull })).toMatchObject({
      ref: 'main',
      commit: 'base',
      starter: 'runner',
      branch: 'main',
    });
  });

  it('gives each attempt of a merge queue one ref, but not a branch that is named like one', () => {
    const branch = (base: string) => `gh-readonly-queue/release/pr-1-a/pr-7-${base}`;
    for (const base of ['0a1', 'b22'])
      expect(github({ merge_group: { head_ref: `refs/heads/${branch(base)}` } })).toMatchObject({
        ref: 'queue/pr-7',
        mergedFrom: 'pr-7',
      });
    expect(
      github({}, { GITHUB_REF: `refs/heads/${branch('0a1')}`, GITHUB_REF_NAME: branch('0a1') }),
    ).toMatchObject({
      ref: branch('0a1'),
      mergedFrom: undefined,
    });
  });

  it('reads a GitLab merge request from a fork', () => {
    const env = {
      GITLAB_CI: 'true',
      GITLAB_USER_LOGIN: 'ana',
      CI_PROJECT_PATH: 'ana/infra',
      CI_COMMIT_SHA: 'head',
      CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: '',
      CI_MERGE_REQUEST_IID: '7',
      CI_MERGE_REQUEST_PROJECT_PATH: 'acme/infra',
      CI_MERGE_REQUEST_PROJECT_URL: 'https://git.example/acme/infra',
    };
    expect(readCiContext({}, env)).toEqual({
      ...key,
      starter: 'ana',
      commit: 'head',
      url: 'https://git.example/acme/infra/-/merge_requests/7',
    });
  });

  it('reads the whole key on Atlantis, where a flag that is not empty wins', () => {
    const env = {
      BASE_REPO_OWNER: 'acme',
      BASE_REPO_NAME: 'infra',
      PULL_NUM: '7',
      PULL_AUTHOR: 'ana',
      PULL_URL: ofPull.url,
      REPO_REL_DIR: 'prod',
      WORKSPACE: 'blue',
      PROJECT_NAME: 'eu',
    };
    expect(readCiContext({ author: 'bo', ref: '', project: '' }, env)).toEqual({
      ...key,
      root: 'prod',
      workspace: 'blue',
      author: 'bo',
    });
    expect(readCiContext({ project: 'eu' }, env)).toMatchObject({
      root: 'prod',
      workspace: 'blue:eu',
    });
  });

  it('ignores a WORKSPACE that another system sets', () => {
    expect(readCiContext({}, { WORKSPACE: '/var/jenkins' })).toEqual({});
  });
});
