import { makeStyles } from '@material-ui/core/styles';
import type { ReactNode } from 'react';
import { useMessages } from '../../hooks/useMessages';

/** Where the marks go. */
export const TRACK = { y: 22, height: 24 };
const AXIS_Y = TRACK.y + TRACK.height + 6;

const useStyles = makeStyles({
  chart: { display: 'block', overflow: 'visible', fontSize: 'var(--bui-font-size-2)' },
  axis: { stroke: 'var(--bui-border-2)' },
  tick: { fill: 'var(--bui-fg-secondary)' },
});

interface TimelineProps {
  /** What the picture shows, for those who cannot see it. */
  description: string;
  ticks: { position: number; label: string }[];
  children: ReactNode;
}

/** A time axis that ends now. Positions are percentages, so it fills any width without scaling text. */
export function Timeline({ description, ticks, children }: TimelineProps): JSX.Element {
  const t = useMessages();
  const classes = useStyles();
  return (
    <svg
      role="img"
      aria-label={description}
      width="100%"
      height={AXIS_Y + (ticks.length ? 22 : 4)}
      className={classes.chart}
    >
      <rect {...TRACK} width="100%" fill="var(--bui-bg-neutral-2)" />
      {children}
      <line x1={0} x2="100%" y1={AXIS_Y} y2={AXIS_Y} className={classes.axis} />
      {ticks.map(({ position, label }) => (
        <g key={position}>
          <line
            x1={`${position}%`}
            x2={`${position}%`}
            y1={AXIS_Y}
            y2={AXIS_Y + 4}
            className={classes.axis}
          />
          <text
            x={`${position}%`}
            y={AXIS_Y + 18}
            textAnchor={anchor(position)}
            className={classes.tick}
          >
            {label}
          </text>
        </g>
      ))}
      <line x1="100%" x2="100%" y1={2} y2={AXIS_Y} stroke="currentColor" strokeWidth={2} />
      <text x="100%" dx={-6} y={13} textAnchor="end" fill="currentColor" fontWeight={600}>
        {t('recovery.now')}
      </text>
    </svg>
  );
}

// Keeps the outermost labels inside the picture.
function anchor(position: number): 'start' | 'middle' | 'end' {
  if (position < 5) return 'start';
  return position > 95 ? 'end' : 'middle';
}
