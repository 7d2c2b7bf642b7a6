import type { Caller } from '@tunlo/contracts/caller';
import type { PayoutView } from '@tunlo/contracts/settlement/dues';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { audit } from '../books/events.ts';
import { inBooks } from '../books/keep-books.ts';
import { refuseOwnMoney } from '../books/own-money.ts';
import type { Context } from '../context.ts';
import { type BankDetails, correctBankDetails } from '../domain/corrections.ts';
import { payoutView } from '../queries/operator.ts';

type Correction = {
  reference: string;
  was: BankDetails;
  bankReference: string;
  feeKobo: number;
  reason: string;
};

export function correctPayout(
  context: Context,
  { reference, was, reason, ...details }: Correction,
  operator: Caller,
): Promise<PayoutView> {
  return inBooks(context, async (books) => {
    const payout = await books.payouts.get(reference);
    if (!payout) throw refuse('payoutNotFound');
    await refuseOwnMoney(books, operator, await books.dues.byIds(payout.dueIds));
    const corrected = correctBankDetails(payout, was, details, books.now);
    if (!corrected) return payoutView(payout);
    books.payouts.put(corrected.payout);
    await books.apply({ dues: [], entries: corrected.entries });
    const { payeeId, amountKobo } = payout;
    const before = { wasReference: was.bankReference ?? '', wasKobo: was.feeKobo };
    const line = { payeeId, amountKobo, ...before, ...details, reason };
    audit(books.transaction, operator, 'payoutCorrected', { kind: 'payout', id: reference }, line);
    return payoutView(corrected.payout);
  });
}
