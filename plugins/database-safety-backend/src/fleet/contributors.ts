/** Names what adds to the fleet: a live object, a root, a plan, a deleted database or an incident. */
export const contributor = {
  object: (cluster: string, key: string): string => `object\n${cluster}\n${key}`,
  root: (hash: string): string => `root\n${hash}`,
  plan: (id: string): string => `plan\n${id}`,
  incident: (id: string): string => `incident\n${id}`,
  deleted: (id: string): string => `deleted\n${id}`,
};

export function splitKey(key: string): [first: string, rest: string] {
  const split = key.indexOf('\n');
  return [key.slice(0, split), key.slice(split + 1)];
}

export function isPlan(key: string): boolean {
  return key.startsWith(contributor.plan(''));
}
