import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Runs in the page. Figures do not wrap, so it measures with each as wide as a large sale's, whatever the data. */
function sidewaysScroll(): { asShown: number; withLargeFigures: number } {
  const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  const asShown = overflow();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const shown = new Map<Node, string>();
  while (walker.nextNode()) shown.set(walker.currentNode, walker.currentNode.nodeValue ?? '');
  for (const [node, text] of shown) {
    if (/^₦[\d,]+\.\d\d$/.test(text)) node.nodeValue = '₦888,888,888.88';
    if (/^[\d,.]+\skg$/.test(text)) node.nodeValue = '48,888.888 kg';
  }
  const withLargeFigures = overflow();
  for (const [node, text] of shown) if (node.nodeValue !== text) node.nodeValue = text;
  return { asShown, withLargeFigures };
}

/** At a desk no table is wider than its frame, which would cut off its last column: the money. */
export async function expectWholeTables(page: Page): Promise<void> {
  const phone = page.viewportSize();
  if (!phone || (await page.getByRole('table').count()) === 0) return;
  await page.setViewportSize({ width: 1280, height: 800 });
  const cutOff = await page
    .locator('table')
    .evaluateAll((tables) =>
      tables.flatMap(({ offsetWidth, parentElement, caption }) =>
        offsetWidth > (parentElement?.offsetWidth ?? 0) ? `${caption?.textContent}: ${offsetWidth} px` : [],
      ),
    );
  expect.soft(cutOff, `tables cut off on ${page.url()}`).toEqual([]);
  await page.setViewportSize(phone);
}

/** The screen has a heading, does not scroll sideways, and has nothing that axe finds serious. */
export async function expectUsable(page: Page): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  expect
    .soft(await page.evaluate(sidewaysScroll), `pixels of sideways scroll on ${page.url()}`)
    .toEqual({ asShown: 0, withLargeFigures: 0 });

  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const serious = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`);
  });
  expect.soft(serious, `what axe found on ${page.url()}`).toEqual([]);
}
