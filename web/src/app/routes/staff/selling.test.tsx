import { screen } from '@testing-library/dom';
import { fieldsOf, type Role } from '@tunlo/contracts/caller';
import { unnamedBusiness } from '@tunlo/contracts/settlement/business';
import type { BuyerView, DispatchView } from '@tunlo/contracts/settlement/selling';
import { expect, test, vi } from 'vitest';
import { ada } from '../../testing/data.fixtures.ts';
import { fill, follow, open, press, sees } from '../../testing/open.fixtures.tsx';

const AT = '2026-03-02T09:00:00.000Z';
const owedKobo = 63_425_00;

const buyer: BuyerView = {
  ...{
    id: 'alkem',
    name: 'Alkem',
    address: 'Apapa',
    taxId: '',
    email: '',
    phone: '',
    termsDays: 7,
    createdAt: AT,
  },
  debt: {
    ...{ owedKobo, overpaidKobo: 0, overdue: { count: 1, amountKobo: owedKobo, since: AT } },
    byAge: { notDue: 0, upTo30: owedKobo, upTo60: 0, upTo90: 0, over90: 0 },
  },
};

const made = { at: AT, staffId: 'ada' };
const sums = { netKobo: 60_000_00, costKobo: 41_250_00, weightGrams: 150_000 };
const dispatch: DispatchView = {
  ...{
    ...made,
    ...sums,
    id: 'one',
    invoiceNumber: 42,
    dueOn: '2026-03-09',
    vehicle: '',
    traceToken: 'token',
  },
  ...{ vatBasisPoints: 750, vatKobo: 4500_00, totalKobo: 64_500_00, marginKobo: 17_750_00 },
  ...{ creditedKobo: 1075_00, paidKobo: 0, withheldKobo: 0, refundedKobo: 0, overpaidKobo: 0 },
  ...{ outstandingKobo: owedKobo, creditableKobo: 59_000_00, withholdableKobo: 3000_00 },
  ...{
    status: 'overdue',
    daysOverdue: 3,
    buyer,
    business: unnamedBusiness,
    payments: [],
    refunds: [],
    mailings: [],
  },
  depot: { id: 'ikeja', name: 'Ikeja', address: '' },
  lines: [{ ...sums, productId: 'pet', name: 'PET', koboPerKg: 400_00 }],
  creditNotes: [
    { ...made, id: 'note', number: 7, netKobo: 1000_00, vatKobo: 75_00, reason: 'Wet', productId: 'pet' },
  ],
};

function visit(role: Role, path: string, more = {}) {
  const invoices = () => ({ items: [dispatch], nextCursor: null });
  const selling = {
    ...{ buyer: () => buyer, buyers: () => ({ items: [buyer], nextCursor: null }), debts: () => buyer.debt },
    ...{ dispatches: invoices, openInvoices: invoices, waiting: () => [], ...more },
    dispatch: () => ({ ...dispatch, usernames: { ada: 'ada' } }),
  };
  return open(
    `/dashboard/operator/${path}`,
    { operator: { selling } },
    { user: { ...ada, ...fieldsOf(role) } },
  );
}

test('an accountant follows a debt to its credit note, and is offered only a payment', async () => {
  await visit('accountant', 'buyers');
  await sees('1 to 30 days late');
  await follow('Alkem');
  await sees('3 days overdue');
  await follow('INV-00042');
  await screen.findByRole('button', { name: 'Record a payment' });
  expect(screen.queryByRole('button', { name: 'Credit note' })).toBeNull();
  await follow('Credit note CN-00007');
  expect((await screen.findAllByRole('article'))[0]).toHaveTextContent(/INV-00042.*₦75\.00.*₦1,075\.00/);
});

test('a sum by age opens the invoices that are so late', async () => {
  const openInvoices = vi.fn(() => ({ items: [dispatch], nextCursor: null }));
  await visit('accountant', 'buyers', { openInvoices });
  await follow('₦63,425.00');
  await sees('INV-00042');
  expect(screen.getByLabelText('How late')).toHaveValue('upTo30');
  expect(openInvoices.mock.calls).toMatchObject([[{ only: 'upTo30' }]]);
});

test('a delivery note has weights and no prices', async () => {
  await visit('clerk', 'dispatches/one?view=note');
  const [note] = await screen.findAllByRole('article');
  expect(note).toHaveTextContent('150 kg');
  expect(note).not.toHaveTextContent('₦');
});

test('a credit note past the bound is not said to be made', async () => {
  const creditInvoice = vi.fn(() => ({ status: 'waiting' }));
  await visit('operator', 'dispatches?view=overdue', { creditInvoice });
  await follow('INV-00042');
  await press('Credit note');
  await fill({ 'Amount before VAT': '₦2,000', Reason: 'Short weight' });
  await press('Make credit note');
  await sees('This is past your daily bound, so it waits for another operator.');
  expect(creditInvoice.mock.calls).toMatchObject([[{ dispatchId: 'one', netKobo: 2000_00 }]]);
});
