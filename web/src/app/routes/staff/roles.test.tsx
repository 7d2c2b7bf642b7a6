import { screen, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { fieldsOf, type Role } from '@tunlo/contracts/caller';
import { unnamedBusiness } from '@tunlo/contracts/settlement/business';
import { expect, test, vi } from 'vitest';
import { ada, none, soldBinOf } from '../../testing/data.fixtures.ts';
import { type FakeApi, pending } from '../../testing/fake-link.fixtures.ts';
import { address, fill, follow, open, press, sees } from '../../testing/open.fixtures.tsx';

// A call with no fake fails the test, so these also show that nothing is asked for which would be refused.

const namesOf = (links: HTMLElement[]) => links.map(({ textContent }) => textContent);

function visit(role: Role, path: string, operator: FakeApi['operator']): Promise<void> {
  return open(path, { operator }, { user: { ...ada, ...fieldsOf(role) }, width: 1280 });
}

test('support is led to their own work and sections, and not told of what they cannot open', async () => {
  const problems = [{ code: 'common.unavailable' }];
  await visit('support', '/dashboard/operator/payouts', {
    messages: { attention: () => ({ unhandled: 2, problems }) },
  });
  await sees('2 messages wait for an answer.');
  expect(address()).toBe('/dashboard/operator');
  expect(within(screen.getByRole('main')).getAllByRole('link')).toHaveLength(1);
  const navigation = within(screen.getByRole('navigation', { name: 'Console' }));
  expect(namesOf(navigation.getAllByRole('link'))).toEqual([
    'To do',
    'Disputes',
    'Messages',
    'Sales',
    'Agents',
    'People',
    "Seller's side",
  ]);
});

test("support's search looks through sales, people and agents alone", async () => {
  const fakes = { sales: { find: none }, people: { find: none }, agents: { list: none } };
  await visit('support', '/dashboard/operator/search?find=ada', fakes);
  await sees('Nothing matches');
});

test('an accountant reads a sale with no button, and no link to people', async () => {
  const bin = { ...soldBinOf('bin', { brass: 2 }, { receivedAt: '2027-01-05T10:00:00.000Z' }), actions: [] };
  await visit('accountant', '/dashboard/operator/sales/bin', {
    sales: { get: () => bin },
    people: { names: () => [] },
    money: { moneyOfSale: () => ({ dues: [], payouts: [], exposedKobo: 500_00 }) },
  });
  await sees(/₦500\.00/);
  const main = within(screen.getByRole('main'));
  expect(main.queryAllByRole('button')).toEqual([]);
  expect(namesOf(main.getAllByRole('link'))).toEqual(['Sales', 'Receipt']);
});

test('what is still to set up leads to its screen, where only what changed is sent', async () => {
  let business = { ...unnamedBusiness, taxId: '123' };
  const edit = vi.fn((changes) => {
    business = { ...business, ...changes };
    return business;
  });
  await visit('operator', '/dashboard/operator', {
    business: { toSetUp: () => (business.name ? [] : ['business']), get: () => business, edit },
    money: { position: pending },
    books: { attention: pending },
    selling: { debts: pending },
    agents: { attention: pending },
    messages: { attention: pending },
    sales: { deliveries: none },
  });
  await follow(/Give the business's name/);
  await fill({ 'Business name': ' Eze Metals ', 'VAT rate': '75' });
  await press('Save details');
  await sees('Buyers would be charged 75% VAT. The usual rate is 7.5%.');

  await follow('To do');
  await follow(/Give the business's name/);
  await sees('Your changes are not saved yet.');
  await fill({ 'VAT rate': '7,5%' });
  await userEvent.keyboard('{Enter}');
  await sees("The business's details are saved.");
  expect(edit.mock.calls).toEqual([[{ name: 'Eze Metals', vatBasisPoints: 750 }]]);
  await expect.poll(() => screen.queryByText('Your changes are not saved yet.')).toBeNull();

  await follow('To do');
  await screen.findByRole('heading', { name: 'To do' });
  await expect.poll(() => screen.queryByText('Still to set up')).toBeNull();
});

test('the privacy notice names the business to anyone', async () => {
  const business = () => ({ name: 'Eze Metals', address: '', registrationNumber: 'RC 1', taxId: '' });
  await open('/privacy', { receipts: { business } }, { user: null });
  await sees('Who is responsible for your data');
  expect(document.querySelector('address')).toHaveTextContent(/^Eze MetalsRegistration no. RC 1$/);
});
