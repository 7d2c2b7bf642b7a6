import { mapPage } from '@tunlo/contracts/page';
import type { BankAccount } from '@tunlo/contracts/settlement/accounts';
import * as z from 'zod';
import { endpoint, list, requireToBe } from '../endpoint.ts';
import { pageWithin } from '../paging.ts';
import { type Shape, shapes } from '../shapes.ts';
import { verbatim } from '../typed.ts';

function accountShape(account: BankAccount): Shape<'account'> {
  return {
    id: account.id,
    account_name: account.accountName,
    account_number: account.accountNumber,
    bank_name: account.bankName,
    user: account.userId,
    state: account.preferred ? 'preferred' : 'saved',
  };
}

export const bankAccountEndpoints = [
  endpoint({
    method: 'GET',
    paths: ['/banks'],
    access: 'public',
    summary: 'List every bank that can be paid, unpaged',
    reply: z.array(shapes.bank),
    async answer({ services }) {
      return (await services.settlement.banks()).map(({ name, code }) => ({ name, code }));
    },
  }),

  list({
    paths: ['/{userId}/bank_account'],
    access: 'user',
    summary: "List one's bank accounts",
    reply: shapes.account,
    async answer({ services, caller, params, page }) {
      requireToBe(caller, params.userId);
      return mapPage(pageWithin(await services.settlement.accounts(), page), accountShape);
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/{userId}/bank_account'],
    access: 'user',
    summary: 'Add a bank account; the first is preferred',
    input: z.object({
      account_name: verbatim,
      account_number: verbatim.describe('Ten digits, as a string: a number would lose its leading zero.'),
      bank_name: verbatim.describe("A bank's name or code, as `GET /banks` lists them."),
    }),
    fieldNames: { accountName: 'account_name', accountNumber: 'account_number', bank: 'bank_name' },
    takesIdempotencyKey: true,
    status: 201,
    reply: shapes.account,
    async answer({ services, caller, params, input }) {
      requireToBe(caller, params.userId);
      const account = {
        accountName: input.account_name,
        accountNumber: input.account_number,
        bank: input.bank_name,
      };
      return accountShape(await services.settlement.addAccount(account));
    },
  }),

  endpoint({
    method: 'DELETE',
    paths: ['/{userId}/bank_account/{id}/'],
    access: 'user',
    summary: 'Delete a bank account; a sale already made is still paid into it',
    async answer({ services, caller, params }) {
      requireToBe(caller, params.userId);
      await services.settlement.deleteAccount({ accountId: params.id });
    },
  }),
];
