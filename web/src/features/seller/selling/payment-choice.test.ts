import type { BankAccount } from '@tunlo/contracts/settlement/accounts';
import { expect, it } from 'vitest';
import { chosenOption, paymentOptions } from './payment-choice.ts';

const saved = { id: 'saved', preferred: false } as BankAccount;
const preferred = { id: 'main', preferred: true } as BankAccount;

it('pays the preferred account unless the seller picks otherwise', () => {
  const options = paymentOptions([saved, preferred], true);
  expect(chosenOption(options, undefined)?.choice).toEqual({ method: 'transfer', accountId: 'main' });
  expect(chosenOption(options, 'saved')?.choice).toEqual({ method: 'transfer', accountId: 'saved' });
  expect(chosenOption(options, 'cash')?.choice).toEqual({ method: 'cash' });
});

it('offers a seller with no account cash or nothing', () => {
  expect(chosenOption(paymentOptions([], true), undefined)?.choice).toEqual({ method: 'cash' });
  expect(chosenOption(paymentOptions([], false), undefined)).toBeUndefined();
});

it.each(['cash', 'deleted'])('chooses nothing when %s was picked and is gone', (picked) => {
  expect(chosenOption(paymentOptions([preferred], false), picked)).toBeUndefined();
});

it('can still sell when the accounts cannot be listed', () => {
  expect(chosenOption(paymentOptions('unlisted', false), undefined)?.choice).toEqual({ method: 'transfer' });
});
