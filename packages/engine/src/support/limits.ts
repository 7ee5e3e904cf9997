/** Bounds on input, each far above real use. */
export const LIMITS = {
  nesting: 200,
  yamlAliases: 1_000,
  /** Characters that a YAML document's aliases add to it. */
  yamlExpansion: 1_000_000,
  /** Characters in a line of text. JSON is exempt, since tools print it on one line. */
  lineLength: 1_000_000,
  /** Characters kept of one value. */
  valueLength: 512,
  addressLength: 4_096,
} as const;
