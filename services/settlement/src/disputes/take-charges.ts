import { AwardChanged } from '@tunlo/contracts/settlement/events';
import type { Books } from '../books/books.ts';
import type { Due } from '../domain/due.ts';
import { splitAtHold } from '../domain/holds.ts';
import { meetCharges } from './domain/charges.ts';

/** Takes what a payee owes out of the dues that are about to be considered, and answers with those still unpaid. */
export async function takeCharges(
  books: Books,
  payeeId: string,
  unpaid: readonly Due[],
): Promise<readonly Due[]> {
  const payee = await books.party(payeeId);
  if (!payee.charges?.length) return unpaid;
  const sales = await books.sales.byIds([...new Set(payee.charges.map(({ binId }) => binId))]);
  const unreceived = sales.filter(({ stage }) => stage === 'sold');
  const { charges, ...changes } = meetCharges(unpaid.flatMap(splitAtHold), payee, books.now, unreceived);
  await books.apply(changes);
  await books.changeParty(payeeId, (party) => ({
    ...party,
    charges: charges.filter(({ owedKobo }) => owedKobo > 0),
  }));
  for (const [index, { disputeId, round, owedKobo }] of charges.entries()) {
    if (owedKobo === payee.charges[index]?.owedKobo) continue;
    books.transaction.emit(AwardChanged, { disputeId, round, status: 'booked', chargeOwedKobo: owedKobo });
  }
  return changes.dues.filter(({ status }) => status !== 'paid');
}
