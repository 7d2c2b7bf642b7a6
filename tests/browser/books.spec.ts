import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { tokenOf } from '../support/rest-client.ts';
import { expect, test } from './support/fixtures.ts';
import { expectUsable } from './support/usable.ts';

test('a cost is entered once, found behind its figure and in the files, and reversed', async ({
  market,
  open,
}) => {
  const operator = await market.operator();
  const note = `=Lorry ${randomUUID().slice(0, 8)}`;
  const page = await open(operator, '/dashboard/operator/costs');
  await page.getByLabel('What it is').selectOption('Transport');
  await page.getByLabel('Amount').fill('N12,345.67');
  await page.getByLabel('Note').fill(note);
  await page.reload();
  await page.getByRole('button', { name: 'Book it' }).dblclick();
  const row = page.getByRole('row').filter({ hasText: note });
  await expect(row).toContainText('₦12,345.67');
  await expect(page.getByLabel('Amount')).toHaveValue('');
  await expectUsable(page);

  await page.goto('/dashboard/operator/books?period=today');
  await page.getByRole('link', { name: /^Transport/ }).click();
  await expect(row).toContainText('Transport from Bank');
  await expectUsable(page);

  async function download(name: string): Promise<Record<string, string>[]> {
    const headers = { authorization: `Bearer ${tokenOf(operator)}` };
    const text = await (await fetch(`${market.url}/reports/${name}.csv`, { headers })).text();
    return parse(text, { bom: true, columns: true });
  }
  const ledger = await download('ledger');
  expect(ledger.filter(({ Note }) => Note === `'${note}`)).toMatchObject([{ 'Amount (NGN)': '12345.67' }]);
  expect(ledger).toContainEqual(
    expect.objectContaining({
      Sale: expect.stringMatching(/^\w{4}-\w{4}$/),
      Payee: expect.stringMatching(/\w \w/),
    }),
  );
  for (const name of ['profit-and-loss', 'balance-sheet', 'vat'])
    for (const line of await download(name)) expect(line['Amount (NGN)']).toMatch(/^-?\d+\.\d\d$/);

  await page.goto('/dashboard/operator/costs');
  await row.getByRole('button', { name: 'Reverse' }).click();
  await page.getByLabel('Reason').fill('It was rent');
  await page.getByRole('button', { name: 'Reverse it' }).click();
  await expect(row).toContainText('Reversed: It was rent');
});
