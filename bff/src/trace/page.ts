import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { TraceView } from '@tunlo/contracts/settlement/stock';
import { formatPeriod } from '@tunlo/units/format-period';
import { escapeHtml } from '@tunlo/units/html';
import { formatKg } from '@tunlo/units/weight';
import texts from '@tunlo/words/locales/en/screens/stock.json' with { type: 'json' };
import { STYLE } from '../prices/style.ts';

const words = texts.public;

const OWN_STYLE = `
td,th{width:auto;padding:8px;text-align:left;white-space:normal}
td:last-child,th:last-child{text-align:right;white-space:nowrap;font-weight:bold}
h2{margin-top:24px}
@media print{body,.top{background:none;color:#000}.top p{color:#000}}`;

function row(tag: 'td' | 'th', cells: readonly string[]): string {
  return `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join('')}</tr>`;
}

function document(title: string, lead: string, body: string): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="/icon-192.png">
<style>${STYLE}${OWN_STYLE}</style></head><body>
<header class="top"><div class="column"><h1>${escapeHtml(title)}</h1><p>${escapeHtml(lead)}</p></div></header>
<main class="column">${body}</main>
</body></html>`;
}

function material({ origins }: TraceView, line: TraceView['materials'][number]): string {
  const rows = origins
    .filter(({ productId }) => productId === line.productId)
    .map(({ state, lga, month, weightGrams }) =>
      row('td', [state, lga, formatPeriod(month), formatKg(weightGrams)]),
    );
  const untraced = `<p class="notice">${escapeHtml(words.untraced)}: ${formatKg(line.untracedGrams)}</p>`;
  return `<h2>${escapeHtml(line.names.en)}: ${formatKg(line.weightGrams)}</h2>
${rows.length > 0 ? `<table>${row('th', [words.state, words.lga, words.month, words.weight])}${rows.join('\n')}</table>` : ''}
${line.untracedGrams > 0 ? untraced : ''}`;
}

/** One reply with no script, which prints as it stands. */
export function renderTrace(trace: TraceView): string {
  const lead = `${trace.businessName || 'Tunlo'} · ${trace.depotName}`;
  const table = (...more: string[][]): string => {
    const facts = [
      [words.invoice, formatInvoiceNumber(trace.invoiceNumber)],
      [words.date, formatPeriod(trace.day)],
      ...more,
    ];
    return `<table>${facts.map((fact) => row('td', fact)).join('')}</table>`;
  };
  if (trace.cancelledOn) {
    const notice = `<p class="notice">${escapeHtml(words.cancelled)}</p>`;
    return document(
      words.cancelledTitle,
      lead,
      notice + table([words.cancelledOn, formatPeriod(trace.cancelledOn)]),
    );
  }
  const body = `${table([words.total, formatKg(trace.weightGrams)], [words.sellers, String(trace.sellerCount)])}
${trace.materials.map((line) => material(trace, line)).join('\n')}
<h2>${escapeHtml(words.methodTitle)}</h2>
${[words.method, words.leftOut].map((text) => `<p>${escapeHtml(text)}</p>`).join('')}`;
  return document(words.title, lead, body);
}

export function renderNoTrace(reason: 'notFound' | 'unavailable'): string {
  return document(words.title, 'Tunlo', `<p class="notice">${escapeHtml(words[reason])}</p>`);
}
