import { Flex } from '@backstage/ui';
import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  divided: {
    '& > * + *': { paddingTop: 'var(--bui-space-4)', borderTop: '1px solid var(--bui-border-1)' },
  },
});

/** A column with a line between its children. */
export function DividedStack({ children }: { children: ReactNode }): JSX.Element {
  return (
    <Flex direction="column" gap="4" className={useStyles().divided}>
      {children}
    </Flex>
  );
}
