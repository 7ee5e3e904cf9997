import { Link } from '@backstage/ui';
import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  link: { display: 'inline', color: 'var(--bui-accent-bg)', font: 'inherit' },
});

/** A link in the type of the text around it. */
export function TextLink(props: {
  href: string;
  external?: boolean;
  children: ReactNode;
}): JSX.Element {
  const newTab = props.external ? { target: '_blank', rel: 'noopener noreferrer' } : {};
  return (
    <Link href={props.href} className={useStyles().link} {...newTab}>
      {props.children}
    </Link>
  );
}
