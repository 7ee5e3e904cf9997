import type { Change } from '@database-safety/engine';
import { makeStyles } from '@material-ui/core/styles';
import { Fragment } from 'react';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';

const useStyles = makeStyles({
  address: { fontFamily: 'var(--bui-font-monospace)', fontSize: 'var(--bui-font-size-2)' },
});

export function ChangeAddress({
  address,
  unit,
  deposed,
}: Pick<Change, 'address' | 'unit' | 'deposed'>): JSX.Element {
  const t = useMessages();
  return (
    <div>
      <code className={useStyles().address}>
        {address.split(/(?=[.[])/).map((segment, index) => (
          <Fragment key={index}>
            <wbr />
            {segment}
          </Fragment>
        ))}
      </code>
      <Caption>
        {unit && t('plan.unit', { unit })}
        {deposed && t('plan.deposed', { key: deposed })}
      </Caption>
    </div>
  );
}
