import { Flex } from '@backstage/ui';
import { makeStyles } from '@material-ui/core/styles';
import {
  RiCheckboxCircleLine,
  RiDeleteBinLine,
  RiErrorWarningLine,
  RiForbidLine,
  RiKey2Line,
  RiLockLine,
  RiQuestionLine,
  type RemixiconComponentType,
} from '@remixicon/react';
import type { ReactNode } from 'react';
import { useMessages } from '../../hooks/useMessages';
import { type Look, StatusLabel } from '../common/StatusLabel';
import { tones } from '../common/tones';
import type { Effect } from './effects';

// The line style repeats what the colour says.
const looks: Record<Effect, Look & { line: 'solid' | 'dashed' | 'dotted' }> = {
  deleted: { tone: 'negative', Icon: RiDeleteBinLine, line: 'dashed' },
  unreadable: { tone: 'negative', Icon: RiKey2Line, line: 'dashed' },
  damaged: { tone: 'negative', Icon: RiErrorWarningLine, line: 'dashed' },
  unusable: { tone: 'warning', Icon: RiForbidLine, line: 'dotted' },
  unknown: { tone: 'warning', Icon: RiQuestionLine, line: 'dotted' },
  blocked: { tone: 'positive', Icon: RiLockLine, line: 'solid' },
  survives: { tone: 'positive', Icon: RiCheckboxCircleLine, line: 'solid' },
};

const useStyles = makeStyles({
  node: {
    border: '1.5px solid var(--bui-border-2)',
    borderRadius: 'var(--bui-radius-3)',
    fontSize: 13,
  },
  top: { flexWrap: 'wrap', rowGap: 0 },
  kind: { color: 'var(--bui-fg-secondary)', fontSize: 'var(--bui-font-size-2)' },
  status: { fontSize: 'var(--bui-font-size-2)', fontWeight: 600 },
});

interface ImpactNodeProps {
  Icon: RemixiconComponentType;
  kind: string;
  effect?: Effect;
  /** Stands where the effect would. */
  status?: ReactNode;
  children: ReactNode;
}

/** One box of the drawing. */
export function ImpactNode({ Icon, kind, effect, status, children }: ImpactNodeProps): JSX.Element {
  const t = useMessages();
  const classes = useStyles();
  const look = effect && looks[effect];
  const style = look && {
    borderStyle: look.line,
    borderColor: tones[look.tone].mark,
    background: `color-mix(in srgb, ${tones[look.tone].mark} 6%, transparent)`,
  };
  return (
    <Flex direction="column" gap="0.5" p="2" className={classes.node} style={style}>
      <Flex justify="between" gap="2" className={classes.top}>
        <Flex align="center" gap="1" className={classes.kind}>
          <Icon size={14} aria-hidden />
          {kind}
        </Flex>{' '}
        <span className={classes.status}>
          {effect ? (
            <StatusLabel {...looks[effect]}>{t(`impact.fate.${effect}`)}</StatusLabel>
          ) : (
            status
          )}
        </span>
      </Flex>{' '}
      {children}
    </Flex>
  );
}
