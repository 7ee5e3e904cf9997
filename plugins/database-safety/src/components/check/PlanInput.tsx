import { Button, Flex } from '@backstage/ui';
import { makeStyles } from '@material-ui/core/styles';
import { RiFileUploadLine } from '@remixicon/react';
import { type DragEvent, useRef, useState } from 'react';
import { useMessages } from '../../hooks/useMessages';
import { ActionFailure } from '../common/ActionFailure';
import { Caption } from '../common/Caption';
import { Code } from '../common/Code';
import { Panel } from '../common/Panel';
import { Stack } from '../common/Stack';
import { tones } from '../common/tones';
import type { PlanCheck } from './usePlanCheck';

const useStyles = makeStyles({
  text: {
    boxSizing: 'border-box',
    width: '100%',
    height: 236,
    padding: 12,
    border: '1.5px dashed var(--bui-border-2)',
    borderRadius: 'var(--bui-radius-3)',
    background: 'var(--bui-bg-app)',
    color: 'inherit',
    font: '13px/20px var(--bui-font-monospace)',
    resize: 'vertical',
    '&::placeholder': { color: 'var(--bui-fg-secondary)', fontFamily: 'var(--bui-font-regular)' },
    '&:focus-visible': { outline: '2px solid var(--bui-ring)', borderColor: 'transparent' },
    '&[data-dragging=true]': {
      borderColor: tones.announcement.mark,
      background: tones.announcement.fill,
    },
  },
});

/** Takes a plan that is pasted, dropped or chosen. */
export function PlanInput({ check }: { check: PlanCheck }): JSX.Element {
  const t = useMessages();
  const classes = useStyles();
  const pickerRef = useRef<HTMLInputElement>(null);
  const [input, setInput] = useState<string | File>('');
  const [isDragging, setDragging] = useState(false);

  function edit(text: string): void {
    setInput(text);
    check.reset();
  }

  function take(file?: File): void {
    if (!file) return;
    setInput(file);
    check.start(file);
  }

  function onDrag(event: DragEvent): void {
    // Dragged text is left to the text area.
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer.files[0]);
  }

  return (
    <div onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <Panel label={t('check.input')}>
        <Stack gap={12}>
          {/* A browser may send spell-checked text to its maker, and save form text to disk. */}
          <textarea
            className={classes.text}
            aria-label={t('check.input')}
            placeholder={t('check.inputHint')}
            spellCheck={false}
            autoComplete="off"
            wrap="off"
            data-dragging={isDragging}
            value={typeof input === 'string' ? input : ''}
            onChange={event => edit(event.target.value)}
          />
          {check.error && <ActionFailure title={t('check.failed')} error={check.error} />}
          <Flex gap="2" align="center" style={{ flexWrap: 'wrap' }}>
            <Button
              variant="primary"
              isPending={check.isPending}
              onPress={() => check.start(input)}
            >
              {t('check.submit')}
            </Button>
            <Button
              variant="secondary"
              iconStart={<RiFileUploadLine aria-hidden />}
              onPress={() => pickerRef.current?.click()}
            >
              {t('check.choose')}
            </Button>
            {input && (
              <Button variant="tertiary" onPress={() => edit('')}>
                {t('check.clear')}
              </Button>
            )}
            {typeof input !== 'string' && (
              <Caption>
                <Code>{input.name}</Code>
              </Caption>
            )}
          </Flex>
          <input
            ref={pickerRef}
            type="file"
            hidden
            aria-label={t('check.choose')}
            onChange={({ target }) => {
              take(target.files?.[0]);
              // Or choosing the same file again, after planning again, would do nothing.
              target.value = '';
            }}
          />
        </Stack>
      </Panel>
    </div>
  );
}
