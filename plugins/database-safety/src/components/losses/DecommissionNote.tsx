import type { Decommission } from '@database-safety/plugin-database-safety-common/internal';
import { RiArchiveLine } from '@remixicon/react';
import { useClock } from '../../hooks/useClock';
import { useMessages } from '../../hooks/useMessages';
import { usePagePaths } from '../../hooks/usePagePaths';
import { Caption } from '../common/Caption';
import { Moment } from '../common/Moment';
import { Note } from '../common/Note';
import { Person } from '../common/Person';
import { TextLink } from '../common/TextLink';

export function DecommissionNote({ planId, author, by, reason, until }: Decommission): JSX.Element {
  const t = useMessages();
  const paths = usePagePaths();
  const { now } = useClock();
  const title = by
    ? t('decommission.approved', { who: <Person name={by} /> })
    : t('decommission.reportOnly');
  return (
    <Note Icon={RiArchiveLine} title={title} reason={reason}>
      {until && (
        <div>
          {t(Date.parse(until) > now ? 'decommission.until' : 'decommission.expired', {
            when: <Moment time={until} />,
          })}
        </div>
      )}
      <Caption>
        {author && t('decommission.author', { who: <Person name={author} /> })}
        {paths && <TextLink href={paths.plan(planId)}>{t('decommission.plan')}</TextLink>}
      </Caption>
    </Note>
  );
}
