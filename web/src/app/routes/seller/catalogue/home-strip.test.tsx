import { screen, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { unanswered } from '../../../../lib/errors.fixtures.ts';
import { fakeBin } from '../../../testing/data.fixtures.ts';
import { open, press } from '../../../testing/open.fixtures.tsx';

const strip = async () => within(await screen.findByRole('region', { name: 'Where you stand' }));

test('a newcomer is welcomed, and their first product brings the next step', async () => {
  await open('/dashboard');
  const { findByText, findByRole } = await strip();
  await findByText(/^Welcome!/);
  await findByText('Tap + on what you have to sell.');
  await press('Add Cartons to bin');
  expect(await findByRole('link', { name: /choose who/ })).toHaveAttribute('href', '/dashboard/get_agent');
});

test.each([
  ['on_its_way', 'Coming to you'],
  ['held', 'Held for now'],
  ['failed', 'Not paid: see why'],
] as const)('money that is %s is named so, beside what was earned', async (status, label) => {
  const earnings = () => ({ sales: 3, earnedKobo: 7500_00, owedKobo: 2500_50, status });
  await open('/dashboard', { bin: { ...fakeBin(), earnings } });
  const { findByRole } = await strip();
  expect(await findByRole('link', { name: `${label} ₦2,500.50` })).toHaveAttribute(
    'href',
    '/dashboard/payment',
  );
  await findByRole('link', { name: 'Earned so far ₦7,500.00' });
});

test('money that cannot be read is not shown as nothing', async () => {
  await open('/dashboard', { bin: { ...fakeBin(), earnings: () => Promise.reject(unanswered) } });
  expect(await (await strip()).findByText("We can't show your money right now.")).toBeVisible();
});
