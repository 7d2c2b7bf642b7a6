import { newId } from '@tunlo/service-kit/ids';
import type { Market } from './sales.ts';

/** Stays in the bank, for the costs that come before a buyer pays. */
const WORKING_CAPITAL_KOBO = 100_000_00;
const FLOAT_BY_HAND_KOBO = 1_000_000_00;

/** Books the owner's capital, and tops the float up from it with the sandbox's opening balance. */
export async function fundFloat({ services, operator, paysByHand }: Market): Promise<void> {
  const settlement = services.settlement(operator);
  const { providerKobo } = await settlement.floatStanding();
  const amountKobo = paysByHand ? FLOAT_BY_HAND_KOBO : providerKobo;
  if (amountKobo === null) throw new Error('The sandbox did not give its balance');
  await settlement.recordMoneyIn({
    type: 'capital',
    commandId: newId(),
    amountKobo: amountKobo + WORKING_CAPITAL_KOBO,
    note: 'To open the business',
  });
  if (paysByHand)
    await settlement.recordMoneyIn({
      type: 'topUp',
      commandId: newId(),
      amountKobo,
      reference: 'SAMPLE-TOP-UP',
    });
  for (const { id } of (await settlement.floatCredits({})).items)
    await settlement.decideCredit({ movementId: id, isTopUp: true });
}
