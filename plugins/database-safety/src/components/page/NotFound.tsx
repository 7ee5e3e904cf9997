import { Panel } from '../common/Panel';

export function NotFound({ title, help }: { title: string; help: string }): JSX.Element {
  return <Panel label={title}>{help}</Panel>;
}
