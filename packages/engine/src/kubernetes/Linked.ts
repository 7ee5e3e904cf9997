import { kindKey, type KubeObject, objectKey } from '../model/KubeObject';

/** The objects under one index entry. Each reading is sorted once, as a database has many backups. */
export class Linked {
  readonly objects = new Set<KubeObject>();
  private readings?: Map<string | undefined, KubeObject[]>;

  add(object: KubeObject): void {
    this.objects.add(object);
    this.readings = undefined;
  }

  delete(object: KubeObject): void {
    this.objects.delete(object);
    this.readings = undefined;
  }

  /** By key, so that a judgment does not depend on the order of arrival. */
  sorted(kind?: string): KubeObject[] {
    const reading =
      this.readings?.get(kind) ??
      [...this.objects]
        .filter(object => !kind || kindKey(object) === kind)
        .map(object => [objectKey(object), object] as const)
        .sort(([one], [other]) => (one < other ? -1 : 1))
        .map(([, object]) => object);
    (this.readings ??= new Map()).set(kind, reading);
    return [...reading];
  }
}
