import type { Waiver } from '@database-safety/plugin-database-safety-common';
import { RiPauseCircleLine } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { Moment } from '../common/Moment';
import { Note } from '../common/Note';
import { Person } from '../common/Person';

export function WaiverNote({ waiver }: { waiver: Waiver }): JSX.Element {
  const t = useMessages();
  const title = t('waiver.note', {
    who: <Person name={waiver.by} />,
    when: <Moment time={waiver.until} />,
  });
  return <Note Icon={RiPauseCircleLine} title={title} reason={waiver.reason} />;
}
