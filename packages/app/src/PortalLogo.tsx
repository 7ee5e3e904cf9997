import { Link, useSidebarOpenState } from '@backstage/core-components';
import { makeStyles } from '@material-ui/core/styles';
import { RiShieldCheckFill } from '@remixicon/react';

const NAME = 'Database Safety';

const useStyles = makeStyles(theme => ({
  logo: {
    display: 'flex',
    alignItems: 'center',
    gap: 12,
    width: '100%',
    height: 72,
    paddingLeft: 22,
    boxSizing: 'border-box',
    color: theme.palette.navigation.selectedColor,
    fontSize: 16,
    fontWeight: 700,
    whiteSpace: 'nowrap',
    '& > svg': { flex: 'none', color: theme.palette.navigation.indicator },
  },
}));

export function PortalLogo(): JSX.Element {
  const { isOpen } = useSidebarOpenState();
  return (
    <Link to="/" underline="none" aria-label={NAME} className={useStyles().logo}>
      <RiShieldCheckFill size={28} aria-hidden />
      {isOpen && NAME}
    </Link>
  );
}
