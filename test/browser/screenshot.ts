// Redraws the README's picture. Usage, after `npm run build`: node test/browser/screenshot.ts
import { join } from 'node:path';
import { launchChromium } from './chromium.ts';
import { openComponent, root, safetyCard, startPortal } from './portal.ts';

const browser = await launchChromium();
const portal = await startPortal();
try {
  const page = await openComponent(browser, portal, 'orders', { deviceScaleFactor: 2 });
  const card = safetyCard(page);
  await card.getByText('tofu untaint').first().waitFor();
  await card.screenshot({ path: join(root, 'docs/images/card.png'), animations: 'disabled' });
} finally {
  await browser.close();
  await portal.stop();
}
