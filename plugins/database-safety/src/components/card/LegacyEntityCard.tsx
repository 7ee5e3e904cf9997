import Grid from '@material-ui/core/Grid';
import type { ReactNode } from 'react';
import { EntityCard } from './EntityCard';

function GridRow({ children }: { children: ReactNode }): JSX.Element {
  return (
    <Grid item xs={12}>
      {children}
    </Grid>
  );
}

export function LegacyEntityCard(): JSX.Element {
  return <EntityCard Frame={GridRow} />;
}
