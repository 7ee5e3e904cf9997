import { Code } from './Code';

/** Plain text with names between backticks. It quotes plans, so it is never read as markup. */
export function EngineText({ text }: { text: string }): JSX.Element {
  const parts = text.split(/`([^`]+)`/);
  return <>{parts.map((part, index) => (index % 2 ? <Code key={index}>{part}</Code> : part))}</>;
}
