import { makeStyles } from '@material-ui/core/styles';
import { tones } from './tones';

const useStyles = makeStyles({
  code: {
    padding: '1px 4px',
    borderRadius: 'var(--bui-radius-2)',
    background: tones.neutral.fill,
    boxDecorationBreak: 'clone',
    fontFamily: 'var(--bui-font-monospace)',
    fontSize: '0.9em',
    overflowWrap: 'anywhere',
  },
});

export function Code({ children }: { children: string }): JSX.Element {
  return <code className={useStyles().code}>{children}</code>;
}
