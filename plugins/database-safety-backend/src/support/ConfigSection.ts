import { type Config, readDurationFromConfig } from '@backstage/config';
import { durationToMilliseconds } from '@backstage/types';
import { normalizeRef } from './entityRefs';

/** One object of the config, which knows its path and refuses keys that it was not told of. */
export class ConfigSection {
  constructor(
    private readonly config: Config | undefined,
    private readonly path: string,
    keys: string[],
  ) {
    const stray = config?.keys().find(key => !keys.includes(key));
    if (stray) this.fail(stray, `is not a known key; those here are ${keys.join(', ')}`);
  }

  fail(key: string, problem: string): never {
    throw new Error(`Invalid config: '${this.path}.${key}' ${problem}`);
  }

  required(key: string): string {
    return this.string(key) ?? this.fail(key, 'is missing');
  }

  string(key: string): string | undefined {
    return this.config?.getOptionalString(key);
  }

  flag(key: string): boolean | undefined {
    return this.config?.getOptionalBoolean(key);
  }

  amount(key: string): number | undefined {
    const value = this.config?.getOptionalNumber(key);
    return value === undefined || (Number.isInteger(value) && value > 0)
      ? value
      : this.fail(key, 'must be a whole number above zero');
  }

  strings(key: string): string[] | undefined {
    return this.config?.getOptionalStringArray(key);
  }

  oneOf<const T extends string>(key: string, allowed: T[]): T | undefined {
    const value = this.string(key) as T | undefined;
    return !value || allowed.includes(value)
      ? value
      : this.fail(key, `must be one of ${allowed.join(', ')}`);
  }

  entityRef(key: string, defaultKind: string): string | undefined {
    const value = this.string(key);
    return value && (normalizeRef(value, defaultKind) ?? this.fail(key, 'is not an entity ref'));
  }

  durationMs(key: string): number | undefined {
    if (!this.config?.has(key)) return undefined;
    let duration: number;
    try {
      duration = durationToMilliseconds(readDurationFromConfig(this.config, { key }));
    } catch {
      duration = 0;
    }
    return duration > 0
      ? duration
      : this.fail(key, 'must be a duration above zero, such as { minutes: 5 }');
  }

  section(key: string, keys: string[]): ConfigSection {
    return new ConfigSection(this.config?.getOptionalConfig(key), `${this.path}.${key}`, keys);
  }

  list(key: string, keys: string[]): ConfigSection[] {
    const items = this.config?.getOptionalConfigArray(key) ?? [];
    return items.map(
      (item, index) => new ConfigSection(item, `${this.path}.${key}[${index}]`, keys),
    );
  }
}
