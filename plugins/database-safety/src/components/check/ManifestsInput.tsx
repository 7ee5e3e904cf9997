import { Button, Flex, Grid, Select, Text, TextField } from '@backstage/ui';
import { useState } from 'react';
import { useMessages } from '../../hooks/useMessages';
import { SourceBox } from './SourceBox';
import type { ManifestSources, PlanCheck } from './usePlanCheck';

const DETECT = 'detect';
const TOOLS = [
  { id: 'argocd', label: 'Argo CD' },
  { id: 'flux', label: 'Flux' },
  { id: 'helm', label: 'Helm' },
  { id: 'kubectl', label: 'kubectl' },
];

/** Takes rendered manifests before and after a change. */
export function ManifestsInput({ check }: { check: PlanCheck }): JSX.Element {
  const t = useMessages();
  const [input, setInput] = useState<ManifestSources>({ before: '', after: '' });

  function change(edit: Partial<ManifestSources>): void {
    setInput({ ...input, ...edit });
    check.reset();
  }

  return (
    <Flex direction="column" gap="4">
      <Grid.Root columns={{ initial: '1', md: '2' }} gap="4">
        {(['before', 'after'] as const).map(side => (
          <Flex key={side} direction="column" gap="2">
            <Text variant="body-small">{t(`check.${side}.label`)}</Text>
            <SourceBox
              label={t(`check.${side}.label`)}
              hint={t(`check.${side}.hint`)}
              chooseLabel={t(`check.${side}.choose`)}
              value={input[side]}
              onChange={value => change({ [side]: value })}
            />
          </Flex>
        ))}
        <Select
          label={t('check.tool')}
          options={[{ id: DETECT, label: t('check.detectTool') }, ...TOOLS]}
          value={input.tool ?? DETECT}
          onChange={tool => change({ tool: tool === DETECT ? undefined : String(tool) })}
        />
        <TextField
          label={t('check.defaultNamespace')}
          placeholder={t('check.defaultNamespaceHint')}
          value={input.defaultNamespace ?? ''}
          onChange={defaultNamespace => change({ defaultNamespace })}
        />
      </Grid.Root>
      <Flex>
        <Button variant="primary" isPending={check.isPending} onPress={() => check.start(input)}>
          {t('check.submitManifests')}
        </Button>
      </Flex>
    </Flex>
  );
}
