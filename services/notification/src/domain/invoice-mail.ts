import { formatCreditNoteNumber, formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { InvoiceLetter } from '@tunlo/contracts/settlement/selling-events';
import { plainPercent } from '@tunlo/units/percent';
import type { PhraseParams } from '@tunlo/units/phrase';
import { startOfLagosDay } from '@tunlo/units/time';
import type { Mail } from './mail.ts';
import { words } from './wording.ts';

const say = (name: string, params?: PhraseParams): string => words('en', `invoice.${name}`, params);

/** A line that says one value, unless that is empty or zero. */
const stating = (name: string, value: string | number): string => (value ? say(name, { value }) : '');

/** The whole invoice is in the body, so a buyer needs no login and no attachment. */
export function invoiceMail({ invoice, creditNotes, sums }: InvoiceLetter, traceUrl: string): Mail {
  const { business, buyer, at, netKobo, vatKobo, totalKobo } = invoice;
  const number = formatInvoiceNumber(invoice.invoiceNumber);
  const paragraphs = [
    [say('heading', { number, at }), say('due', { dueAt: startOfLagosDay(invoice.dueOn) })],
    [
      stating('from', business.name),
      business.address,
      stating('registration', business.registrationNumber),
      stating('taxId', business.taxId),
    ],
    [stating('to', buyer.name), buyer.address, stating('taxId', buyer.taxId)],
    invoice.lines.map((line) => say('line', line)),
    [say('totals', { netKobo, vatKobo, totalKobo, percent: plainPercent(invoice.vatBasisPoints) })],
    creditNotes.map((note) => say('credit', { ...note, number: formatCreditNoteNumber(note.number) })),
    [
      stating('paid', sums.paidKobo),
      stating('withheld', sums.withheldKobo),
      stating('refunded', sums.refundedKobo),
      stating('overpaid', sums.overpaidKobo) || say('outstanding', { value: sums.outstandingKobo }),
    ],
  ];
  return {
    subject: say(business.name ? 'subjectFrom' : 'subject', { number, name: business.name }),
    paragraphs: paragraphs.map((lines) => lines.filter(Boolean).join('\n')).filter(Boolean),
    action: { label: say('trace'), url: traceUrl },
    footer: say('quote', { number }),
  };
}
