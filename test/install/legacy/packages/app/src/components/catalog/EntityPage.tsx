import { EntityLayout } from '@backstage/plugin-catalog';
import { Grid } from '@material-ui/core';

export const entityPage = (
  <EntityLayout>
    <EntityLayout.Route path="/" title="Overview">
      <Grid container spacing={3}>
        {/* First in the overview's Grid container */}
        <Grid item xs={12}>
          The other cards
        </Grid>
      </Grid>
    </EntityLayout.Route>
    {/* Inside EntityLayout */}
  </EntityLayout>
);
