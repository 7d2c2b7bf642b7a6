import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from './support/fixtures.ts';
import { CHECKOUT } from './support/stack.ts';
import { expectUsable } from './support/usable.ts';

test("the guide's commands take a sale through to paid and received", async ({ market }) => {
  const guide = await readFile(join(CHECKOUT, 'docs/rest-api.md'), 'utf8');
  const commands = [...guide.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block).join('\n');
  const env = { ...process.env, TUNLO: market.url };
  const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', commands], {
    env,
    timeout: 60_000,
  });

  const promised = [...commands.matchAll(/# prints (.*)/g)].map(([, output]) => output);
  expect(promised).toContain('2050.00');
  expect(stdout.trim().split('\n')).toEqual(promised);
});

test('the reference page is readable on a phone, and fetches nothing from elsewhere', async ({
  market,
  open,
}) => {
  const page = await open(null, '/api/docs');
  await page.getByRole('button', { name: /^POST.*receive/ }).click();
  await expect(page.getByRole('row', { name: /^200/ })).toContainText('"total_price": "1250.50"');
  await expectUsable(page);
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.filter((address) => !address.startsWith(market.url))).toEqual([]);
});
