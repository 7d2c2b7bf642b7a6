import type { Caller } from '@tunlo/contracts/caller';
import { type Business, businessDetails } from '@tunlo/contracts/settlement/business';
import { BusinessChanged } from '@tunlo/contracts/settlement/events';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { plainPercent } from '@tunlo/units/percent';
import { alert, audit } from '../books/events.ts';
import type { Context } from '../context.ts';

type Edit = Partial<Omit<Business, 'id' | 'version'>>;

/** One line for each field that changed. A rate changes what every buyer owes, so every operator is told of it. */
function record(transaction: Transaction, operator: Caller, before: Business, after: Business): void {
  const subject = { kind: 'system', id: after.id } as const;
  for (const field of businessDetails.keyof().options) {
    if (before[field] === after[field]) continue;
    audit(transaction, operator, `business.${field}`, subject, { value: after[field] });
  }
  if (before.vatBasisPoints === after.vatBasisPoints) return;
  const rates = { was: plainPercent(before.vatBasisPoints), now: plainPercent(after.vatBasisPoints) };
  audit(transaction, operator, 'business.vat', subject, rates);
  alert(transaction, 'vatChanged', String(after.version), rates);
}

export function editBusiness({ store, transact }: Context, edit: Edit, operator: Caller): Promise<Business> {
  return transact(async (transaction: Transaction): Promise<Business> => {
    const before = await store.business.get();
    const changes = Object.entries(edit).filter(
      ([field, value]) => value !== undefined && value !== before[field as keyof Edit],
    );
    if (changes.length === 0) return before;
    const business: Business = { ...before, ...Object.fromEntries(changes), version: before.version + 1 };
    await store.business.save(business);
    transaction.emit(BusinessChanged, { business });
    record(transaction, operator, before, business);
    return business;
  });
}
