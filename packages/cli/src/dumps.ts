import {
  type CheckOptions,
  type Dump,
  InputError,
  readDump,
  UNNAMED_CLUSTER,
} from '@database-safety/engine/internal';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { displayName, readInput } from './files';
import type { Io } from './Io';

type Cluster = CheckOptions['clusters'][number];

function filesOf(path: string): string[] {
  if (path === '-' || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const files = readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter(name => /\.(?:ya?ml|json)(?:\.gz)?$/i.test(name))
    .map(name => join(path, name))
    .filter(file => statSync(file).isFile())
    .sort();
  if (!files.length) throw new InputError(`${path}: The folder holds no YAML or JSON files.`);
  return files;
}

/** In a folder, an empty file is what `kubectl` leaves for a kind with no objects. */
async function readFile(file: string, isInFolder: boolean, io: Io): Promise<Dump> {
  return readInput(file, io, text =>
    isInFolder && !text.trim() ? { objects: [], namespaces: [] } : readDump(text),
  );
}

/** Reads `--live [NAME=]PATH` arguments. Those with the same name, or with none, are one cluster. */
export async function readDumps(args: string[], io: Io): Promise<Cluster[]> {
  const clusters = new Map<string, Cluster>();
  for (const arg of args) {
    const [, name = UNNAMED_CLUSTER, path = arg] =
      (!existsSync(arg) && /^([^=]+)=(.+)$/.exec(arg)) || [];
    const cluster = clusters.get(name) ?? { status: { name, namespaces: [] }, objects: [] };
    clusters.set(name, cluster);
    for (const file of filesOf(path)) {
      const { objects, namespaces, problem } = await readFile(file, file !== path, io);
      cluster.objects = cluster.objects.concat(objects);
      cluster.status.namespaces = cluster.status.namespaces?.concat(namespaces);
      if (problem)
        cluster.status.gaps = [
          { kind: '*', problem: `Part of ${displayName(file)} cannot be read: ${problem}.` },
        ];
    }
  }
  return [...clusters.values()];
}
