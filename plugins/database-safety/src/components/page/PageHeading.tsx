import { Flex } from '@backstage/ui';
import { makeStyles } from '@material-ui/core/styles';
import { RiArrowLeftSLine } from '@remixicon/react';
import { type ReactNode, useEffect } from 'react';
import { TextLink } from '../common/TextLink';

const useStyles = makeStyles({
  text: { minWidth: 0, overflowWrap: 'anywhere' },
  back: { marginLeft: -4, color: 'var(--bui-accent-bg)' },
  title: {
    margin: '0 0 2px',
    fontSize: 'var(--bui-font-size-6)',
    fontWeight: 700,
    lineHeight: 1.4,
  },
  help: { color: 'var(--bui-fg-secondary)' },
});

interface PageHeadingProps {
  title: string;
  back?: { href: string; label: string };
  aside?: ReactNode;
  children?: ReactNode;
}

export function PageHeading({ title, back, aside, children }: PageHeadingProps): JSX.Element {
  const classes = useStyles();
  // The router keeps the scroll position, which would open a page halfway down.
  useEffect(() => {
    document.scrollingElement?.scrollTo({ top: 0 });
  }, []);
  return (
    <Flex align="end" justify="between">
      <div className={classes.text}>
        {back && (
          <Flex align="center" gap="0" className={classes.back}>
            <RiArrowLeftSLine size={18} aria-hidden />
            <TextLink href={back.href}>{back.label}</TextLink>
          </Flex>
        )}
        <h2 className={classes.title}>{title}</h2>
        <div className={classes.help}>{children}</div>
      </div>
      {aside}
    </Flex>
  );
}
