import { compareVerdicts, type Verdict } from '@database-safety/engine/internal';
import { oneOf } from './arguments';

export type FailOn = Exclude<Verdict, 'safe'> | 'never';

export function parseFailOn(value: string | undefined): FailOn | undefined {
  return oneOf('fail-on', value, ['destructive', 'unknown', 'caution', 'never']);
}

export function reaches(verdict: Verdict, failOn: FailOn): boolean {
  return failOn !== 'never' && compareVerdicts(verdict, failOn) <= 0;
}
