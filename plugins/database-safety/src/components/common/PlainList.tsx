import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  list: { display: 'grid', gap: 8, margin: 0, paddingLeft: 0, listStyle: 'none' },
});

export function PlainList(props: { children: ReactNode }): JSX.Element {
  return <ul className={useStyles().list}>{props.children}</ul>;
}
