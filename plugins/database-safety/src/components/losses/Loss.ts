import type {
  Incident,
  PlacedFinding,
} from '@database-safety/plugin-database-safety-common/internal';

/** A finding that tells of a loss. */
export type Loss = PlacedFinding & { database: string; loss: Incident };

export function isLoss(finding: PlacedFinding): finding is Loss {
  return Boolean(finding.database && finding.loss);
}
