import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';

/** The box that a legend entry draws its mark in. */
export const SWATCH = { x: 0.5, y: 0.5, width: 13, height: 13 };

const useStyles = makeStyles({
  legend: {
    display: 'flex',
    flexWrap: 'wrap',
    gap: '4px 20px',
    margin: 0,
    padding: 0,
    fontSize: 'var(--bui-font-size-2)',
    '& > li': { display: 'flex', gap: 6 },
    '& svg': { flex: 'none', marginTop: 2 },
  },
});

export function Legend({ entries }: { entries: { mark: ReactNode; text: string }[] }): JSX.Element {
  return (
    <ul className={useStyles().legend}>
      {entries.map(({ mark, text }) => (
        <li key={text}>
          <svg width={14} height={14} aria-hidden>
            {mark}
          </svg>
          {text}
        </li>
      ))}
    </ul>
  );
}
