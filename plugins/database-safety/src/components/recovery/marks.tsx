import { useId } from 'react';
import { tones } from '../common/tones';

interface Box {
  x: number | string;
  y: number;
  width: number | string;
  height: number;
}

/** A span that can be restored to. */
export function RestorableMark(box: Box): JSX.Element {
  return (
    <rect {...box} fill={tones.positive.mark} fillOpacity={0.35} stroke={tones.positive.mark} />
  );
}

/** A span whose writes no copy holds. It is hatched, to differ by more than colour. */
export function AtStakeMark(box: Box): JSX.Element {
  const id = useId();
  const { mark, fill } = tones.warning;
  return (
    <>
      <pattern
        id={id}
        width={6}
        height={6}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width={6} height={6} fill={fill} />
        <rect width={1.5} height={6} fill={mark} fillOpacity={0.7} />
      </pattern>
      <rect {...box} fill={`url(#${id})`} stroke={mark} />
    </>
  );
}

export function BackupMark(props: { x: number | string; y: number; title?: string }): JSX.Element {
  return (
    <circle
      cx={props.x}
      cy={props.y}
      r={5}
      fill={tones.positive.text}
      stroke="var(--bui-bg-neutral-1)"
      strokeWidth={1.5}
    >
      {props.title && <title>{props.title}</title>}
    </circle>
  );
}
