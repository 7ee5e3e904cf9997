import type { WayBack } from '@database-safety/plugin-database-safety-common/internal';
import { makeStyles } from '@material-ui/core/styles';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import { Disclosure } from '../common/Disclosure';
import { EngineText } from '../common/EngineText';
import { Moment } from '../common/Moment';
import { PlainList } from '../common/PlainList';
import { StepList } from '../findings/StepList';

const useStyles = makeStyles({
  way: {
    minWidth: 0,
    padding: '8px 12px',
    border: '1px solid var(--bui-border-1)',
    borderRadius: 'var(--bui-radius-3)',
  },
  title: { margin: 0, fontSize: 'inherit', fontWeight: 600 },
});

/** Every way to restore, the one that loses least first. Open steps would push the other ways out of sight. */
export function WayList(
  props: Pick<WayBack, 'ways' | 'rescue'> & { opensSole?: boolean },
): JSX.Element | null {
  const t = useMessages();
  const classes = useStyles();
  if (!props.ways.length) return null;
  return (
    <PlainList>
      {props.ways.map(({ title, upTo, until, steps }) => (
        <li key={title} className={classes.way}>
          <h5 className={classes.title}>
            <EngineText text={title} />
          </h5>
          <Caption>
            {upTo && t('wayBack.upTo', { when: <Moment time={upTo} /> })}
            {until && t('wayBack.until', { when: <Moment time={until} /> })}
            {/* While something has yet to be saved, that would promise time that there is not. */}
            {!until && !props.rescue.length && t('wayBack.noExpiry')}
          </Caption>
          <Disclosure
            label={t('wayBack.steps')}
            startsOpen={props.opensSole && props.ways.length === 1}
          >
            <StepList steps={steps} />
          </Disclosure>
        </li>
      ))}
    </PlainList>
  );
}
