import { unnamedBusiness } from '@tunlo/contracts/settlement/business';
import type { Dispatch } from '@tunlo/contracts/settlement/selling';
import { NOW } from '../../domain/sales.fixtures.ts';
import { dueDay, totalsOf } from './invoice.ts';

/** An unpaid invoice with a line of 100 kg for each net sum, at 7.5% VAT. */
export function aDispatch(netsKobo: number[], termsDays = 30): Dispatch {
  const lines = netsKobo.map((netKobo, index) => ({
    ...{ productId: `p${index}`, name: 'PET', weightGrams: 100_000, netKobo },
    ...{ koboPerKg: Math.round(netKobo / 100), costKobo: Math.round(netKobo / 2) },
  }));
  return {
    ...{
      id: 'dispatch',
      at: NOW,
      staffId: 'clerk',
      invoiceNumber: 1,
      vehicle: '',
      traceToken: 'token',
      lines,
    },
    ...totalsOf(lines, 750),
    dueOn: dueDay(NOW, termsDays),
    business: unnamedBusiness,
    buyer: { id: 'buyer', name: 'Alkem', address: 'Apapa', taxId: '', email: '', phone: '' },
    depot: { id: 'depot', name: 'Ikeja', address: '' },
    ...{ payments: [], creditNotes: [], refunds: [], mailings: [] },
  };
}
