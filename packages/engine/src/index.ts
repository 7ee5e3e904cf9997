/**
 * The types of what Database Safety reports.
 *
 * @packageDocumentation
 */
export type * from './report';
export type { CustomRule } from './rules/CustomRule';
