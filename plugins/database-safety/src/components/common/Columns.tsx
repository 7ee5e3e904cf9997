import { Flex } from '@backstage/ui';
import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  columns: {
    display: 'grid',
    gap: 'var(--bui-space-6)',
    gridTemplateColumns: 'minmax(0, 1fr)',
    // The `md` breakpoint of @backstage/ui.
    '@media (min-width: 1024px)': {
      gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 1fr)',
      gridTemplateRows: 'auto 1fr',
      rowGap: 0,
      '& > $lead': { gridArea: '1 / 2', marginBottom: 'var(--bui-space-6)' },
      '& > $wide': { gridArea: '1 / 1 / 3' },
      '& > $aside': { gridArea: '2 / 2' },
    },
  },
  lead: {},
  wide: {},
  aside: {},
});

interface ColumnsProps {
  /** Heads the narrow column, and comes first where there is room for only one. */
  lead?: ReactNode;
  aside?: ReactNode;
  children: ReactNode;
}

/** A wide column of panels, and a narrow one beside it. */
export function Columns({ lead, aside, children }: ColumnsProps): JSX.Element {
  const classes = useStyles();
  const column = (className: string, content: ReactNode): ReactNode =>
    content && (
      <Flex direction="column" gap="6" className={className}>
        {content}
      </Flex>
    );
  return (
    <div className={classes.columns}>
      {column(classes.lead, lead)}
      {column(classes.wide, children)}
      {column(classes.aside, aside)}
    </div>
  );
}
