import { createApp } from '@backstage/app-defaults';
import { AppRouter, FlatRoutes } from '@backstage/core-app-api';
import { SignInPage } from '@backstage/core-components';
import { CatalogEntityPage, CatalogIndexPage } from '@backstage/plugin-catalog';
import { SearchPage } from '@backstage/plugin-search';
import { Route } from 'react-router-dom';
import { entityPage } from './components/catalog/EntityPage';
import { searchPage } from './components/search/SearchPage';

const app = createApp({
  components: { SignInPage: props => <SignInPage {...props} providers={['guest']} /> },
});

const Root = app.createRoot(
  <AppRouter>
    <FlatRoutes>
      <Route path="/catalog" element={<CatalogIndexPage />} />
      <Route path="/catalog/:namespace/:kind/:name" element={<CatalogEntityPage />}>
        {entityPage}
      </Route>
      <Route path="/search" element={<SearchPage />}>
        {searchPage}
      </Route>
      {/* Inside FlatRoutes */}
    </FlatRoutes>
  </AppRouter>,
);

export default <Root />;
