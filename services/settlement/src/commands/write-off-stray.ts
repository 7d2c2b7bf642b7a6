import type { Caller } from '@tunlo/contracts/caller';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { audit } from '../books/events.ts';
import { inBooks } from '../books/keep-books.ts';
import type { Context } from '../context.ts';
import { entry } from '../domain/ledger.ts';
import { unlessUnavailable } from '../providers/provider.ts';

/** Books a transfer that no due will ever explain as a loss, so that payouts can go on. */
export async function writeOffStray(
  context: Context,
  { reference, reason }: { reference: string; reason: string },
  operator: Caller,
): Promise<void> {
  const { store, provider, log } = context;
  if (!(await store.strays.get(reference))?.open || !provider.gateway) throw refuse('strayNotFound');
  const transfer = await unlessUnavailable(provider.gateway.find(reference), log);
  if (transfer === undefined) throw refuse('providerDown');
  if (transfer && !transfer.outcome) throw refuse('strayUnderWay');
  const amountKobo = transfer?.outcome?.kind === 'paid' ? transfer.amountKobo + transfer.outcome.feeKobo : 0;
  await inBooks(context, async (books) => {
    const stray = await store.strays.get(reference);
    if (!stray?.open) throw refuse('strayNotFound');
    await store.strays.save({ ...stray, open: false });
    const loss = { kind: 'strayTransfer', debit: 'writtenOff', credit: 'float', amountKobo } as const;
    await books.apply({ dues: [], entries: [entry(`${reference}:stray`, books.now, { reference }, loss)] });
    audit(
      books.transaction,
      operator,
      'strayWrittenOff',
      { kind: 'payout', id: reference },
      { amountKobo, reason },
    );
  });
}
