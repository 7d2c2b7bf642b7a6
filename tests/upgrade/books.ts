import type { Document } from 'mongodb';
import { expect } from 'vitest';
import { balancesByHledger } from '../../libs/testing/src/hledger.ts';
import type { ApiClient } from '../support/api-client.ts';
import { tokenOf } from '../support/rest-client.ts';
import type { Stack } from './stack.ts';

/** Reads the ledger before any service has, and answers with a check that each of those rows is still as it was. */
export async function rememberLedger(stack: Stack): Promise<() => Promise<void>> {
  const read = (filter: Document): Promise<Document[]> =>
    stack.inDatabase('settlement', (db) => db.collection('entries').find(filter).sort({ _id: 1 }).toArray());
  const released = await read({});
  expect(released).not.toEqual([]);
  return async () => expect(await read({ _id: { $in: released.map(({ _id }) => _id) } })).toEqual(released);
}

/** Once nothing is under way: makes the cut-over, and has hledger work out the balances from the journal. */
export async function cutOverAndAudit({ url }: Stack, operator: ApiClient): Promise<void> {
  const { books, money } = operator.api.operator;
  const { gapKobo, causes } = await books.float.query();
  expect(causes).toMatchObject([{ cause: 'cutOver', amountKobo: gapKobo }]);
  await books.cutOver.mutate({ amountKobo: Number(gapKobo) });
  expect(await books.float.query()).toMatchObject({ gapKobo: 0, causes: [] });

  const headers = { authorization: `Bearer ${tokenOf(operator)}` };
  const balances = await balancesByHledger(
    await (await fetch(`${url}/reports/books.journal`, { headers })).text(),
  );
  expect((await money.position.query()).balancesKobo).toEqual(balances);
  const { assets, liabilities, equity } = await books.balanceSheet.query({});
  const { expenses } = await books.profitAndLoss.query({});
  const debits = [...assets, ...expenses].map(({ account, kobo }) => [account, kobo]);
  const credits = [...liabilities, ...equity].map(({ account, kobo }) => [account, 0 - kobo]);
  expect(balances).toMatchObject(Object.fromEntries([...debits, ...credits]));
}
