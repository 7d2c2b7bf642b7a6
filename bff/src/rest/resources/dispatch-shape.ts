import type { DispatchView } from '@tunlo/contracts/settlement/selling';
import { tracePath } from '@tunlo/contracts/settlement/stock';
import { plainNaira } from '@tunlo/units/money';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import type { Edge } from '../../edge.ts';
import type { Shape } from '../shapes.ts';

export function dispatchShape(dispatch: DispatchView, { settings }: Edge): Shape<'dispatch'> {
  return {
    id: dispatch.id,
    invoice_number: dispatch.invoiceNumber,
    depot: dispatch.depot.id,
    buyer: dispatch.buyer.id,
    vehicle: dispatch.vehicle,
    items: dispatch.lines.map((line) => ({
      product: line.productId,
      name: line.name,
      quantity: line.weightGrams / GRAMS_PER_KG,
      price: plainNaira(line.koboPerKg),
      net: plainNaira(line.netKobo),
      cost: plainNaira(line.costKobo),
    })),
    net: plainNaira(dispatch.netKobo),
    vat: plainNaira(dispatch.vatKobo),
    total: plainNaira(dispatch.totalKobo),
    cost: plainNaira(dispatch.costKobo),
    outstanding: plainNaira(dispatch.outstandingKobo),
    overpaid: plainNaira(dispatch.overpaidKobo),
    cancelled: dispatch.cancellation !== undefined,
    payments: dispatch.payments.map((payment) => ({
      id: payment.id,
      amount: plainNaira(payment.amountKobo),
      withheld: plainNaira(payment.withheldKobo),
      reference: payment.reference,
      reversed: payment.reversal !== null,
      date: payment.at,
    })),
    credit_notes: dispatch.creditNotes.map((note) => ({
      number: note.number,
      amount: plainNaira(note.netKobo),
      vat: plainNaira(note.vatKobo),
      reason: note.reason,
      date: note.at,
    })),
    trace_url: settings.PUBLIC_URL + tracePath(dispatch.traceToken),
    date: dispatch.at,
    due_date: dispatch.dueOn,
  };
}
