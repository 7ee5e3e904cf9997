const LEADING_COLONS = /^((?:[^\S\n]|\p{Cf})*):(?=\p{Cf}*:)/gmu;

/**
 * GitHub's runner obeys `::` after any indentation, and the older `##[` anywhere in a line. Each
 * is spelled with an escape, which in JSON still reads as the same string.
 */
export function withoutWorkflowCommands(output: string): string {
  return output.replace(LEADING_COLONS, '$1\\u003a').replaceAll('##[', '##\\u005b');
}
