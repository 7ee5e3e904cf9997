import type { FleetDatabase } from '@database-safety/plugin-database-safety-common';
import { makeStyles } from '@material-ui/core/styles';
import { RiFlagLine, RiLinkUnlinkM } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import { EngineText } from '../common/EngineText';
import { OutcomeLabel } from '../common/OutcomeLabel';
import { People } from '../common/Person';
import { RelativeTime } from '../common/RelativeTime';
import { StatusLabel } from '../common/StatusLabel';
import { TextLink } from '../common/TextLink';
import { VerdictLabel } from '../common/VerdictLabel';
import { DatabaseCaption } from '../databases/DatabaseCaption';

const useStyles = makeStyles({
  name: { fontWeight: 600, overflowWrap: 'anywhere' },
  short: { whiteSpace: 'nowrap' },
  absent: { color: 'var(--bui-fg-secondary)' },
});

export function FleetRow({
  database,
  href,
}: {
  database: FleetDatabase;
  href: string;
}): JSX.Element {
  const t = useMessages();
  const classes = useStyles();
  const { name, owners, matches, lastBackup, risks } = database;
  const standing = risks.filter(risk => !risk.waiver);
  const waived = risks.length - standing.length;
  const absent = (text: string): JSX.Element => <span className={classes.absent}>{text}</span>;
  return (
    <tr>
      <th scope="row">
        <div className={classes.name}>
          <TextLink href={href}>{name}</TextLink>
        </div>
        <DatabaseCaption database={database} />
      </th>
      <td>
        <div>
          <People names={owners} />
        </div>
        {!matches.length && (
          <StatusLabel tone="neutral" Icon={RiLinkUnlinkM}>
            {t('fleet.unmatched')}
          </StatusLabel>
        )}
        {matches.length > 0 && !owners.length && absent(t('fleet.none'))}
      </td>
      <td>
        <VerdictLabel verdict={database.verdict} />
      </td>
      <td className={classes.short}>
        <OutcomeLabel outcome={database.ifDeleted} />
      </td>
      <td className={classes.short}>
        {lastBackup ? <RelativeTime time={lastBackup} /> : absent(t('database.noBackup'))}
      </td>
      <td>
        {standing.map(({ id, title }) => (
          <div key={id}>
            <StatusLabel tone="warning" Icon={RiFlagLine}>
              <EngineText text={title} />
            </StatusLabel>
          </div>
        ))}
        {waived > 0 && <Caption>{t('waiver.count', { count: waived })}</Caption>}
        {!risks.length && absent(t('fleet.none'))}
      </td>
    </tr>
  );
}
