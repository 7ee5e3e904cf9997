import { makeStyles } from '@material-ui/core/styles';
import type { ReviewedPlan } from '@database-safety/plugin-database-safety-common/internal';
import type { ReactNode } from 'react';
import { useMessages } from '../../hooks/useMessages';
import { rootKey, rootName } from '../decision/Decidable';

const MOST_UNFOLDED = 4;

const useStyles = makeStyles({
  group: {
    '& h4': { margin: 0, fontSize: 'inherit', fontWeight: 600 },
    '& ul': { margin: 0, paddingLeft: 18 },
    '& summary': { color: 'var(--bui-accent-bg)', cursor: 'pointer' },
  },
  detail: { color: 'var(--bui-fg-secondary)', fontSize: 'var(--bui-font-size-2)' },
});

interface RootListProps {
  title: string;
  plans: ReviewedPlan[];
  /** Folds all of a long list, and not only its end. */
  isMinor?: boolean;
  detail?(plan: ReviewedPlan): ReactNode;
}

/** Names some roots. A long list is folded, to keep the buttons below it within reach. */
export function RootList({ title, plans, isMinor, detail }: RootListProps): JSX.Element | null {
  const t = useMessages();
  const classes = useStyles();
  if (!plans.length) return null;
  const list = (some: ReviewedPlan[]): JSX.Element => (
    <ul>
      {some.map(plan => (
        <li key={rootKey(plan)}>
          {rootName(plan)} <div className={classes.detail}>{detail?.(plan)}</div>
        </li>
      ))}
    </ul>
  );
  if (isMinor && plans.length > MOST_UNFOLDED) {
    return (
      <details className={classes.group}>
        <summary>{title}</summary>
        {list(plans)}
      </details>
    );
  }
  const rest = plans.slice(MOST_UNFOLDED);
  return (
    <div role="group" aria-label={title} className={classes.group}>
      <h4>{title}</h4>
      {list(plans.slice(0, MOST_UNFOLDED))}
      {rest.length > 0 && (
        <details>
          <summary>{t('review.andMore', { count: rest.length })}</summary>
          {list(rest)}
        </details>
      )}
    </div>
  );
}
