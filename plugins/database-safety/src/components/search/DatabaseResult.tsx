import type { ResultHighlight, SearchDocument } from '@backstage/plugin-search-common';
import { HighlightedSearchResultText } from '@backstage/plugin-search-react';
import type { DatabaseDocument } from '@database-safety/plugin-database-safety-common';
import { makeStyles } from '@material-ui/core/styles';
import { RiDatabase2Line } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { Caption } from '../common/Caption';
import { EngineText } from '../common/EngineText';
import { OutcomeLabel } from '../common/OutcomeLabel';
import { Person } from '../common/Person';
import { Stack } from '../common/Stack';
import { TextLink } from '../common/TextLink';
import { VerdictLabel } from '../common/VerdictLabel';

const PATH_OR_WEB_URL = /^(\/(?![/\\])|https?:\/\/)/i;

const useStyles = makeStyles({
  result: {
    display: 'flex',
    gap: 32,
    minWidth: 0,
    padding: '8px 0',
    fontFamily: 'var(--bui-font-regular)',
    fontSize: 'var(--bui-font-size-3)',
    lineHeight: 1.5,
    overflowWrap: 'anywhere',
    '& > svg': { flex: 'none', marginTop: 2, color: 'var(--bui-fg-secondary)' },
  },
  heading: { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '2px 12px' },
  title: { fontSize: 'var(--bui-font-size-5)', fontWeight: 600 },
});

/** A database among search results. */
export function DatabaseResult(props: {
  result?: SearchDocument;
  highlight?: ResultHighlight;
}): JSX.Element | null {
  const t = useMessages();
  const classes = useStyles();
  const { result, highlight } = props;
  if (!result) return null;
  const { title, location, verdict, ifDeleted, databaseKind, owner, summary } =
    result as DatabaseDocument;
  const name = highlight?.fields.title ? (
    <HighlightedSearchResultText
      text={highlight.fields.title}
      preTag={highlight.preTag}
      postTag={highlight.postTag}
    />
  ) : (
    title
  );
  return (
    <article className={classes.result} aria-label={title}>
      <RiDatabase2Line size={24} aria-hidden />
      <Stack gap={4}>
        <div className={classes.heading}>
          <span className={classes.title}>
            {PATH_OR_WEB_URL.test(location) ? <TextLink href={location}>{name}</TextLink> : name}
          </span>
          <VerdictLabel verdict={verdict} />
        </div>
        {summary && (
          <div>
            <EngineText text={summary} />
          </div>
        )}
        <Caption>
          {databaseKind}
          {owner && t('search.owner', { who: <Person name={owner} /> })}
          {t('search.ifDeleted', { outcome: <OutcomeLabel outcome={ifDeleted} /> })}
        </Caption>
      </Stack>
    </article>
  );
}
