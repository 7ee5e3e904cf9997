import type { Connection, Target } from '@database-safety/cluster-reader';
import { kindKey, type KubeObject } from '@database-safety/engine/internal';
import type { StreamRecord } from '../store/records';
import type { ClusterWriter } from './ClusterWriter';

/** What a turn gives the reading of one kind. */
export interface StreamContext {
  connection: Connection;
  target: Target;
  stream: StreamRecord;
  writer: ClusterWriter;
  signal: AbortSignal;
  /** When the turn is over. */
  endsAt: number;
  /** There is something to write. */
  onNews(): void;
  /** A list has ended or failed. */
  onAnswer(): void;
  /** A watch has seen an object change or go. */
  onChange(key: string): void;
}

export function isInStream(stream: StreamRecord, object: KubeObject): boolean {
  return (
    kindKey(object) === stream.kind && (stream.namespace ?? object.namespace) === object.namespace
  );
}
