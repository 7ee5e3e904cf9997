import { useAppLocation, useAppSearchParams } from '@backstage/frontend-plugin-api';
import { DATABASE_PARAMETER } from '../../routes';
import { FleetDetail } from './FleetDetail';
import { FleetList } from './FleetList';

/** The listing, or one database of it. The filters stay in the address for the way back. */
export function FleetPage(): JSX.Element {
  const { pathname } = useAppLocation();
  const [parameters] = useAppSearchParams();
  const id = parameters.get(DATABASE_PARAMETER);

  function hrefOf(databaseId?: string): string {
    const next = new URLSearchParams(parameters);
    next.delete(DATABASE_PARAMETER);
    if (databaseId) next.set(DATABASE_PARAMETER, databaseId);
    return next.toString() ? `${pathname}?${next}` : pathname;
  }

  return id ? <FleetDetail key={id} id={id} listHref={hrefOf()} /> : <FleetList hrefOf={hrefOf} />;
}
