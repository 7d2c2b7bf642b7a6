import { ledgerAccounts } from '@tunlo/contracts/settlement/chart';
import { type Journal, newJournal } from '../journal.ts';
import type { Evidence } from './evidence.ts';

const told = (...names: string[]) =>
  names.map((name, index) => ({ message: { code: `notification.news.${name}` }, link: '/', at: `${index}` }));

/** One sale of 10.001 kg at ₦255.55, whose first transfer was reversed. The provider's fee is ₦10. */
export function soundRun(): { journal: Journal; evidence: Evidence } {
  const lines = () => [{ productId: 'pet', weightGrams: 10_001, koboPerKg: 255_55 }];
  const [total, profit] = [2555_76, 200_02];
  const people = { sellerId: 'ada', agentId: 'musa' };
  const journal: Journal = {
    ...newJournal(),
    accounts: new Map(Object.entries({ ada: '111', musa: '222' })),
    sales: [
      { binId: 'bin', number: 'K7M2', ...people, lines: lines(), cash: false, storageKoboPerKg: 20_00 },
    ],
    loads: ['musa'],
    errands: ['the user bola'],
    poisons: ['{'],
  };
  const sale = { number: 'K7M2', payment: { method: 'transfer' }, sellerPaid: true, agentPaid: true };
  const evidence: Evidence = {
    bins: [{ id: 'bin', status: 'received', lines: lines(), totalKobo: total, submission: people, sale }],
    errands: ['the user bola'],
    dues: [
      { binId: 'bin', kind: 'sale', payeeId: 'ada', amountKobo: total, status: 'paid', reference: 'a-2' },
      { binId: 'bin', kind: 'profit', payeeId: 'musa', amountKobo: profit, status: 'paid', reference: 'm-1' },
    ],
    transfers: [
      { reference: 'a-2', account_number: '111', amount: total, status: 'success' },
      { reference: 'a-1', account_number: '111', amount: total, status: 'reversed' },
      { reference: 'm-1', account_number: '222', amount: profit, status: 'success' },
    ],
    ledger: [
      { binId: 'bin', debit: 'goodsWithAgents', credit: 'owedToSellers', amountKobo: total },
      { binId: 'bin', debit: 'owedToSellers', credit: 'float', amountKobo: total },
      { binId: 'bin', debit: 'goodsReceived', credit: 'goodsWithAgents', amountKobo: total },
      { binId: 'bin', debit: 'storage', credit: 'owedToAgents', amountKobo: profit },
      { binId: 'bin', debit: 'owedToAgents', credit: 'float', amountKobo: profit },
      { binId: null, debit: 'providerFees', credit: 'float', amountKobo: 20_00 },
    ],
    balancesKobo: {
      ...(Object.fromEntries(ledgerAccounts.map((account) => [account, 0])) as Evidence['balancesKobo']),
      ...{ float: -(total + profit + 20_00), goodsReceived: total, storage: profit, providerFees: 20_00 },
    },
    depot: { invoices: [], stock: [], allDepots: [{ valueKobo: total }] },
    agents: [{ id: 'musa', sales: 1, receivedGrams: 10_001, stockGrams: 0 }],
    projections: [{ name: 'cart.people', owned: { ada: 2 }, kept: { ada: 2 } }],
    backlog: [],
    inboxes: [
      {
        userId: 'ada',
        notifications: told('binSent', 'binWeighed', 'sold', 'payoutFailed', 'paid', 'delivered'),
      },
      { userId: 'musa', notifications: told('binArrived', 'bought', 'loadReceived', 'paid') },
    ],
    parked: (['settlement', 'agent', 'notification'] as const).map((service) => ({
      service,
      payload: '{',
      error: 'SyntaxError',
    })),
    callsForOperator: [],
  };
  return { journal, evidence };
}
