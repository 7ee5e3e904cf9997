import { Flex, Grid } from '@backstage/ui';
import type { ReactNode } from 'react';

/** A wide column of panels, and a narrow one beside it. */
export function Columns(props: { aside: ReactNode; children: ReactNode }): JSX.Element {
  return (
    <Grid.Root columns={{ initial: '1', md: '3' }} gap="6">
      <Grid.Item colSpan={{ initial: '1', md: '2' }}>
        <Flex direction="column" gap="6">
          {props.children}
        </Flex>
      </Grid.Item>
      <Flex direction="column" gap="6">
        {props.aside}
      </Flex>
    </Grid.Root>
  );
}
