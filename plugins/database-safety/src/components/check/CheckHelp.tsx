import { RiLockLine } from '@remixicon/react';
import { useMessages } from '../../hooks/useMessages';
import { CodeBlock } from '../common/CodeBlock';
import { DividedStack } from '../common/DividedStack';
import { Panel } from '../common/Panel';
import { StatusLabel } from '../common/StatusLabel';

export function CheckHelp(): JSX.Element {
  const t = useMessages();
  return (
    <Panel label={t('check.howTitle')}>
      <DividedStack>
        <div>
          {t('check.formats')}
          <CodeBlock
            code={'terraform plan -out=plan.bin\nterraform show -json plan.bin > plan.json'}
          />
        </div>
        <div>
          {t('check.manifestFormats')}
          <CodeBlock
            code={'helm template shop ./chart > after.yaml\nkustomize build prod > after.yaml'}
          />
        </div>
        <StatusLabel tone="positive" Icon={RiLockLine}>
          <strong>{t('check.privacyTitle')}</strong> {t('check.privacy')}
        </StatusLabel>
      </DividedStack>
    </Panel>
  );
}
