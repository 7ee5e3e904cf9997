import { type ComponentType, Fragment, type ReactNode } from 'react';
import useTimeout from 'react-use/esm/useTimeout';
import { useEntityReport } from '../../hooks/useEntityReport';
import { isEmptyReport } from '../../isEmptyReport';
import { LoadFailure } from '../common/LoadFailure';
import { PendingPanel } from '../common/PendingPanel';
import { ReportCard } from './ReportCard';

// Most entities have no databases, and a placeholder that comes and goes would jolt their page.
const LOADING_DELAY_MS = 600;

interface EntityCardProps {
  /** Wraps the card only when there is one to show. */
  Frame?: ComponentType<{ children: ReactNode }>;
}

export function EntityCard({ Frame = Fragment }: EntityCardProps): JSX.Element | null {
  const { loaded, error, reload } = useEntityReport();
  const [isSlow] = useTimeout(LOADING_DELAY_MS);

  if (!loaded) {
    return error || isSlow() ? (
      <Frame>
        <PendingPanel error={error} onRetry={reload} />
      </Frame>
    ) : null;
  }
  if (isEmptyReport(loaded.value)) return null;
  return (
    <Frame>
      <ReportCard
        report={loaded.value}
        notice={error && <LoadFailure error={error} loadedAt={loaded.at} onRetry={reload} />}
      />
    </Frame>
  );
}
