import type { Bank } from '@tunlo/nigeria/banks';
import * as z from 'zod';
import { dayFields, inOrder, REVERSED } from '../days.ts';
import { id, nothing } from '../fields.ts';
import { myDataQuery } from '../my-data.ts';
import { mutation, query, returns } from '../procedure.ts';
import { dialler } from '../ussd.ts';
import { type AccountLookup, accountAtBank, type BankAccount, newAccount } from './accounts.ts';
import type { DueView, Limit, MyDues, MyEarnings, Outstanding } from './dues.ts';
import { agentIds, koboOrZero, page } from './fields.ts';
import type { SettlementData } from './my-data.ts';

export const payeeApi = {
  /** The provider's, or the built-in ones without it. The four best known come first. */
  banks: query({ access: 'public', input: nothing, output: returns<readonly Bank[]>() }),
  /** A mutation only to keep the number out of URLs. */
  lookUpAccount: mutation({ access: 'user', input: accountAtBank, output: returns<AccountLookup>() }),
  /** Newest first. A user has ten at most. */
  accounts: query({ access: 'user', input: nothing, output: returns<BankAccount[]>() }),
  /** The name on one of a dialler's own accounts, and whether this transfer to it would be held. */
  ussdHolder: query({
    access: 'public',
    input: z.object({ dialler, accountId: id, agentId: id, amountKobo: koboOrZero }),
    output: returns<{ holder: string; wouldBeHeld: boolean }>(),
  }),
  /** The first is preferred. Adding one that is there already answers with it. */
  addAccount: mutation({
    access: 'user',
    seenBy: 'cart',
    input: newAccount,
    output: returns<BankAccount>(),
    repeatable: true,
  }),
  preferAccount: mutation({
    access: 'user',
    seenBy: 'cart',
    input: z.object({ accountId: id }),
    output: returns<BankAccount[]>(),
    repeatable: true,
  }),
  deleteAccount: mutation({
    access: 'user',
    seenBy: 'cart',
    input: z.object({ accountId: id }),
    output: returns<BankAccount[]>(),
    repeatable: true,
  }),
  /** Newest first, by the day on which each became due. */
  myDues: query({
    access: 'user',
    input: page.extend({ unpaidOnly: z.boolean().default(false), ...dayFields }).refine(inOrder, REVERSED),
    output: returns<MyDues>(),
  }),
  /** Sends a waiting or failed due to another of the caller's accounts. */
  redirectDue: mutation({
    access: 'user',
    input: z.object({ dueId: id, accountId: id }),
    output: returns<DueView>(),
  }),
  myEarnings: query({ access: 'user', input: nothing, output: returns<MyEarnings>() }),
  myLimit: query({ access: 'user', input: nothing, output: returns<Limit>() }),
  /** Those of the agents through whom a transfer of this amount would be held just now. */
  wouldHold: query({
    access: 'user',
    input: z.object({ agentIds, amountKobo: koboOrZero }),
    output: returns<string[]>(),
  }),
  /** A smaller sum waits until more is due to the same account. */
  transferMinimum: query({ access: 'user', input: nothing, output: returns<{ minimumKobo: number }>() }),
  myData: myDataQuery<SettlementData>(),
  /** Money that stands in the way of erasing the caller. */
  outstanding: query({
    access: 'user',
    input: nothing,
    output: returns<Outstanding>(),
  }),
};
