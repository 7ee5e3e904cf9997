import { Button, Flex, SearchField, Select } from '@backstage/ui';
import type { FleetOverview } from '@database-safety/plugin-database-safety-common/internal';
import { makeStyles } from '@material-ui/core/styles';
import { useEffect, useState } from 'react';
import useDebounce from 'react-use/esm/useDebounce';
import { useMessages } from '../../hooks/useMessages';
import type { FleetAddress } from './useFleetAddress';

const TYPING_PAUSE_MS = 300;
// No owner, cluster or rule has a space in its id.
const ALL = 'no filter';

const useStyles = makeStyles({
  search: { flex: '8 1 260px' },
  select: { flex: '1 1 150px' },
});

/** The menus offer what is on the page; the search finds owners, clusters and risks beyond it. */
export function FleetFilters({
  databases,
  address,
}: {
  databases: FleetOverview['items'];
  address: FleetAddress;
}): JSX.Element {
  const t = useMessages();
  const classes = useStyles();
  const { q = '' } = address.query;
  const [typed, setTyped] = useState(q);
  useEffect(() => setTyped(q), [q]);
  useDebounce(
    () => typed !== q && address.change({ q: typed }, { replace: true }),
    TYPING_PAUSE_MS,
    [typed],
  );

  function menu(
    name: 'owner' | 'cluster' | 'risk',
    choices: [id: string, label: string][],
  ): JSX.Element {
    const value = address.query[name] ?? ALL;
    const labels = new Map([[ALL, t(`fleet.all.${name}`)], ...choices]);
    if (!labels.has(value)) labels.set(value, value);
    return (
      <Select
        className={classes.select}
        aria-label={t(`fleet.filter.${name}`)}
        options={[...labels].map(([id, label]) => ({ id, label }))}
        value={value}
        onChange={id => address.change({ [name]: id === ALL ? undefined : id })}
      />
    );
  }

  const owners = databases.flatMap(database => database.owners).sort();
  const clusters = databases.flatMap(database => database.cluster ?? []).sort();
  const risks = databases.flatMap(database => database.risks);
  return (
    <Flex role="search" align="center" gap="2" style={{ flexWrap: 'wrap' }}>
      <SearchField
        className={classes.search}
        aria-label={t('fleet.search')}
        placeholder={t('fleet.searchHint')}
        value={typed}
        onChange={setTyped}
      />
      {menu(
        'owner',
        owners.map(owner => [owner, owner.replace(/^group:(default\/)?/, '')]),
      )}
      {menu(
        'cluster',
        clusters.map(cluster => [cluster, cluster]),
      )}
      {menu('risk', [
        ['any', t('fleet.totals.atRisk')],
        ...risks.map(({ rule, title }): [string, string] => [rule, title.replace(/`/g, '')]),
      ])}
      {address.isFiltered && (
        <Button variant="tertiary" onPress={address.clearFilters}>
          {t('fleet.clear')}
        </Button>
      )}
    </Flex>
  );
}
