import { SearchBar, SearchResult } from '@backstage/plugin-search-react';

export const searchPage = (
  <>
    <SearchBar />
    <SearchResult>{/* Inside SearchResult */}</SearchResult>
  </>
);
