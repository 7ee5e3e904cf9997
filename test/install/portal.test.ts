import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../browser/chromium.ts';
import { safetyCard, signIn } from '../browser/portal.ts';
import { eventually } from '../lab/eventually.ts';
import { root } from '../lab/workspace.ts';
import { blocksUnder } from './installPage.ts';
import { OutsidePortal } from './OutsidePortal.ts';

const portal = new OutsidePortal();
let browser: Browser;

before(async () => {
  await portal.follow(blocksUnder('Add the packages', 'Add the backend', 'Add search'));
  browser = await launchChromium();
});
after(() => browser?.close());

const asCi = (path: string, init?: RequestInit): Promise<Response> =>
  fetch(portal.url + path, { ...init, headers: { authorization: `Bearer ${portal.token}` } });

function describeSystem(system: 'New' | 'Legacy'): void {
  describe(`${system} frontend system`, () => {
    let page: Page;

    before(async () => {
      if (system === 'Legacy') portal.copyIn('legacy');
      await portal.follow(blocksUnder(`${system} frontend system`));
      await portal.start();
      await portal.follow(blocksUnder('See the red card'));
      page = await signIn(browser, `${portal.url}/catalog/default/component/orders`);
      page.setDefaultTimeout(60_000);
    });
    after(async () => {
      await page?.close();
      await portal.stop();
    });

    test('the card is red', async () => {
      const card = safetyCard(page);
      try {
        await card.getByRole('alert').filter({ hasText: 'Not safe to apply' }).waitFor();
      } finally {
        await page.screenshot({ path: join(root, `dist/install/${system.toLowerCase()}.png`) });
      }

      assert.match(await card.innerText(), /orders-pg.*tainted/s);
      const fill = await card
        .locator('.bui-CardHeader')
        .evaluate(header => window.getComputedStyle(header).backgroundColor);
      const [red, green, blue] = fill.match(/\d+/g)!.map(Number);
      assert.ok(red > 2 * Math.max(green, blue), `${fill} is not red`);
    });

    test('the tab and the page show the plan', async () => {
      for (const path of [
        '/catalog/default/component/orders/database-safety',
        '/database-safety',
      ]) {
        await page.goto(portal.url + path);
        await page.getByText('pr-1').first().waitFor();
      }
    });

    test('search finds the database', async () => {
      await eventually(async () => {
        await page.goto(`${portal.url}/search?query=orders`);
        await page
          .getByRole('link', { name: /orders-pg/ })
          .first()
          .waitFor({ timeout: 15_000 });
      });
    });

    test('the CI token is refused by other plugins', async () => {
      assert.equal((await asCi('/api/catalog/entities')).status, 403);
    });

    test('the built backend reads a large upload in its thread', async () => {
      const plan = readFileSync(join(root, 'examples/plans/orders.json'), 'utf8');
      const response = await asCi('/api/database-safety/v1/plans?root=large&ref=pr-2', {
        method: 'POST',
        body: plan.padEnd(300 * 1024),
      });

      const answer = await response.text();
      assert.ok(response.ok, answer);
      assert.equal(JSON.parse(answer).verdict, 'destructive');
    });
  });
}

// One install serves both: the legacy app replaces the new one's source, and ignores its config.
describeSystem('New');
describeSystem('Legacy');
