// Redraws the pictures in docs/images. Usage, after `npm run build`: node test/browser/screenshot.ts
import { join } from 'node:path';
import { launchChromium } from './chromium.ts';
import { openComponent, root, safetyCard, startPortal } from './portal.ts';

const browser = await launchChromium();
const portal = await startPortal();
try {
  // Tall, so that the notification at the bottom stays out of the pictures.
  const viewport = { width: 1440, height: 1400 };
  const page = await openComponent(browser, portal, 'orders', { viewport, deviceScaleFactor: 2 });
  const card = safetyCard(page);
  await card.getByText('tofu untaint').first().waitFor();
  await card.screenshot({ path: join(root, 'docs/images/card.png'), animations: 'disabled' });

  await card.getByRole('link', { name: 'Review the plan' }).click();
  await page.getByRole('region', { name: 'Review', exact: true }).getByText('Commerce').waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({
    path: join(root, 'docs/images/review.png'),
    animations: 'disabled',
    clip: { x: 0, y: 0, width: viewport.width, height: 780 },
  });
} finally {
  await browser.close();
  await portal.stop();
}
