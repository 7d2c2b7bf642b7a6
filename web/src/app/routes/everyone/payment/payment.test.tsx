import { screen, waitFor, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import type { BankAccount } from '@tunlo/contracts/settlement/accounts';
import { banksFrom } from '@tunlo/nigeria/banks';
import { expect, test, vi } from 'vitest';
import { ada } from '../../../testing/data.fixtures.ts';
import { type FakeApi, refusal } from '../../../testing/fake-link.fixtures.ts';
import { address, fill, open, press, sees } from '../../../testing/open.fixtures.tsx';

const CHECK_DIGITS = /Check each digit before you save it\./;
const namesAtBank: Record<string, string> = { '0123456781': 'IFE BELLO', '0123456785': 'IFE OKAFOR' };

const payment: FakeApi['payment'] = {
  accounts: () => [],
  myDues: () => ({ items: [], nextCursor: null }),
  lookUpAccount({ accountNumber }) {
    const accountName = namesAtBank[String(accountNumber)];
    if (!accountName) throw refusal(400, { code: 'settlement.accountNotAtBank' });
    return { accountName, doubtful: false };
  },
};

const section = (name: string) => screen.getByRole('heading', { name }).closest('section') as HTMLElement;
const showsName = (name: string) =>
  waitFor(() => expect(screen.getByLabelText('Account name')).toHaveValue(name));

async function typeAccount(accountNumber: string): Promise<void> {
  await userEvent.selectOptions(await screen.findByLabelText('Bank name'), 'GTBank');
  await fill({ 'Account number': accountNumber });
}

test('a payment with some withheld reads as paid in part', async () => {
  const withholding = { code: 'common.required' };
  const due = {
    id: 'due',
    kind: 'sale',
    saleNumber: 'ABCD-2345',
    status: 'paid',
    amountKobo: 6000_00,
    withholding,
  };
  const items = [{ ...due, since: '2027-01-04T09:00:00.000Z', actions: [] }] as never;
  await open('/dashboard/payment', { payment: { ...payment, myDues: () => ({ items, nextCursor: null }) } });
  expect(await screen.findByRole('row', { name: /ABCD-2345/ })).toHaveTextContent('Paid in part₦6,000.00');
});

test('an account needs every field and ten digits, and the largest banks come first', async () => {
  await open('/dashboard/payment', { payment });
  await press('Add Account');
  await sees('All fields are required.');
  const banks = [...screen.getByLabelText<HTMLSelectElement>('Bank name').options].map(({ text }) => text);
  expect(banks.slice(1, 5)).toEqual(['First Bank', 'GTBank', 'Access Bank', 'Zenith Bank']);
  await typeAccount('012345678');
  await sees('Account number must be exactly 10 digits long.');
});

test("a search finds a bank on the provider's list however it is spelt, and chooses it when it is the only one", async () => {
  const small = ['Lapo Microfinance Bank', 'Accion MFB'];
  const banks = () => banksFrom(small.map((name, code) => ({ name, code: String(code) })));
  await open('/dashboard/payment', { payment: { ...payment, banks } });
  await screen.findByRole('option', { name: 'Accion MFB' });
  for (const [typed, chosen, hint] of [
    ['lappo bank', 'Lapo Microfinance Bank', 'Banks found: 1'],
    ['microfinance', '', 'Banks found: 2'],
    ['guaranty', 'GTBank', 'Banks found: 1'],
    ['england', '', 'No bank has that name. Try one word of it.'],
  ] as const) {
    await fill({ 'Search for your bank': typed });
    await sees(hint);
    expect(screen.getByLabelText('Bank name')).toHaveValue(chosen);
  }
});

test('an account is checked and named by its bank before it is added', async () => {
  const account: BankAccount = {
    id: 'account',
    userId: ada.id,
    accountName: 'IFE OKAFOR',
    accountNumber: '0123456785',
    bankName: 'GTBank',
    preferred: true,
    createdAt: '2026-03-02T09:00:00.000Z',
  };
  const addAccount = vi.fn(() => account);
  const accounts = () => addAccount.mock.calls.map(() => account);
  await open('/dashboard/payment', { payment: { ...payment, addAccount, accounts } });
  await typeAccount('0000000000');
  await sees(/The bank has no account with this number\./);
  await typeAccount('0123456781');
  await sees(CHECK_DIGITS);
  await showsName('IFE BELLO');

  await typeAccount(' 012 345 6785 ');
  await showsName('IFE OKAFOR');
  expect(screen.queryByText(CHECK_DIGITS)).toBeNull();
  await press('Add Account');
  await sees('Bank details added successfully');
  expect(addAccount.mock.calls).toEqual([
    [{ bank: 'GTBank', accountNumber: '0123456785', accountName: 'IFE OKAFOR' }],
  ]);
  expect(section('Preferred account')).toHaveTextContent('GTBank0123456785IFE OKAFOR');
  expect(screen.getByLabelText('Account number')).toHaveValue('');
  expect(within(section('Add Account')).queryByRole('alert')).toBeNull();
});

test('a sign-in that ends while the form is open leads to the login page, which says why', async () => {
  const current = vi.fn().mockResolvedValue({ user: ada, demo: null });
  const addAccount = () => Promise.reject(refusal(401, { code: 'common.signInRequired' }));
  await open('/dashboard/payment', { session: { current }, payment: { ...payment, addAccount } });
  await typeAccount('0123456785');
  await showsName('IFE OKAFOR');
  current.mockResolvedValue({ user: null, demo: null });
  await press('Add Account');
  await expect.poll(address).toBe('/login');
  await sees('User not authenticated. Please log in again.');
});
