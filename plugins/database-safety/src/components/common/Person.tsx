import { EntityRefLink } from '@backstage/plugin-catalog-react';
import { makeStyles } from '@material-ui/core/styles';
import { Fragment } from 'react';

const USER_OR_GROUP = /^(user|group):[\w.-]+\/[\w.-]+$/i;

const useStyles = makeStyles({ link: { '&&': { color: 'var(--bui-accent-bg)' } } });

/** A user or a group, linked to the catalog. A login or a service's subject stays text. */
export function Person({ name }: { name: string }): JSX.Element {
  const classes = useStyles();
  if (!USER_OR_GROUP.test(name)) return <>{name}</>;
  return <EntityRefLink entityRef={name} hideIcon className={classes.link} />;
}

export function People({
  names,
  separator = ', ',
}: {
  names: string[];
  separator?: string;
}): JSX.Element {
  return (
    <>
      {names.map((name, index) => (
        <Fragment key={name}>
          {index > 0 && separator}
          <Person name={name} />
        </Fragment>
      ))}
    </>
  );
}
