import type { Market } from './sales.ts';

/** Books the sandbox's opening balance: as the owner's capital, and as the top-up that Paystack shows. */
export async function fundFloat({ services, operator }: Market): Promise<void> {
  const settlement = services.settlement(operator);
  await settlement.floatStanding();
  for (const { id, amountKobo } of (await settlement.floatCredits({})).items) {
    await settlement.recordMoneyIn({
      type: 'capital',
      commandId: id,
      amountKobo,
      note: 'To open the business',
    });
    await settlement.decideCredit({ movementId: id, isTopUp: true });
  }
}
