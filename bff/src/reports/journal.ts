import type { NumberedEntry } from '@tunlo/contracts/settlement/accounting';
import { chart } from '@tunlo/contracts/settlement/chart';
import { plainNaira } from '@tunlo/units/money';
import { lagosDay } from '@tunlo/units/time';
import books from '@tunlo/words/locales/en/screens/books.json' with { type: 'json' };
import { type ReadPage, textPages } from './text-pages.ts';

const NAME_WIDTH = 2 + Math.max(...Object.values(chart).map(({ journal }) => journal.length));

/** `check -s` wants every account and commodity declared. */
const DECLARATIONS = [
  'commodity NGN 1000.00',
  '',
  ...Object.values(chart).map(({ journal }) => `account ${journal}`),
  '',
].join('\n');

/** In a description, `;` would begin a comment, `|` a note, and a line break another posting. */
const asText = (typed: string): string => typed.replace(/[;|\s\p{Cc}]+/gu, ' ').trim();

function descriptionOf(entry: NumberedEntry): string {
  const { kind, saleNumber, dispatch, buyer, product, depot, reference, bankReference, note } = entry;
  const parts = [
    books.kinds[kind],
    saleNumber && `sale ${saleNumber}`,
    dispatch && `invoice ${dispatch.invoiceNumber}`,
    ...[buyer?.name, product?.name, depot?.name, reference, bankReference, note],
  ];
  return asText(parts.filter(Boolean).join(', '));
}

function transactionOf(entry: NumberedEntry): string {
  const { id, at, debit, credit, amountKobo } = entry;
  return `
${lagosDay(at)} ${descriptionOf(entry)}  ; id:${asText(id)}
    ${chart[debit].journal.padEnd(NAME_WIDTH)}NGN ${plainNaira(amountKobo)}
    ${chart[credit].journal.padEnd(NAME_WIDTH)}NGN ${plainNaira(-amountKobo)}
`;
}

/** An hledger journal, a page at a time. `read` gives the entries oldest first. */
export function journalPages(read: ReadPage<NumberedEntry>): AsyncGenerator<string, void> {
  return textPages(DECLARATIONS, read, (entries) => entries.map(transactionOf).join(''));
}
