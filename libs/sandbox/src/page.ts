import { type Faults, faultsSchema } from './faults.ts';
import { KEYPAD } from './keypad.ts';
import type { Message } from './mailbox.ts';
import type { Transfer } from './paystack/float.ts';

const ROWS_SHOWN = 100;

const STYLE = `
body{margin:0 auto;max-width:72rem;padding:1rem;background:#faf8f4;color:#1f2421;font:16px/1.5 system-ui,sans-serif}
h1{margin-bottom:0;color:#0b5138}
main{display:grid;gap:0 2rem;grid-template-columns:repeat(auto-fit,minmax(min(100%,24rem),1fr))}
form{display:flex;flex-wrap:wrap;gap:1rem}
label{display:grid;font-size:.875rem;text-transform:capitalize}
select{min-height:44px;padding:0 .5rem;font:inherit}
ul{margin:0;padding:0;list-style:none}
li{margin-bottom:.5rem;padding:.75rem 1rem;border:1px solid #e2ddd3;border-radius:.75rem;background:#fff;overflow-wrap:anywhere}
li p{margin:.25rem 0 0;white-space:pre-wrap}
small{display:block;color:#5b615c}
a{color:#0b5138}
.status{float:right;color:#8a4b00}.success{color:#0b5138}.failed,.reversed{color:#a3261a}`;

const SCRIPT = `
document.querySelector('form').onchange = ({ target }) => fetch('faults', {
  method: 'PUT', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ [target.name]: target.value }),
});
setInterval(async () => {
  const fresh = new DOMParser().parseFromString(await (await fetch('.')).text(), 'text/html').querySelector('main');
  const shown = document.querySelector('main');
  if (fresh.innerHTML !== shown.innerHTML) shown.replaceWith(fresh);
}, 2000);`;

const naira = new Intl.NumberFormat('en-NG', { style: 'currency', currency: 'NGN' });
const time = new Intl.DateTimeFormat('en-NG', {
  dateStyle: 'medium',
  timeStyle: 'medium',
  timeZone: 'Africa/Lagos',
});

const asText = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const withLinks = (text: string): string =>
  text
    .split(/(https?:\/\/[^\s<>"]+)/)
    .map((part, index) => (index % 2 ? `<a href="${asText(part)}">${asText(part)}</a>` : asText(part)))
    .join('');

function messageCard({ channel, to, subject, text, at }: Message): string {
  return `<small>${channel === 'sms' ? 'SMS' : 'E-mail'} to ${asText(to)} · ${time.format(new Date(at))}</small>
<b>${asText(subject ?? '')}</b><p>${withLinks(text.trim())}</p>`;
}

function transferCard({ amount, status, recipient, reference, createdAt }: Transfer): string {
  return `<b class="status ${status}">${status}</b><b>${naira.format(amount / 100)}</b>
<p>${asText(recipient.name)}, ${recipient.details.account_number}</p>
<small>${reference} · ${time.format(new Date(createdAt))}</small>`;
}

function section<Row>(title: string, rows: Row[], card: (row: Row) => string): string {
  const cards = rows.slice(0, ROWS_SHOWN).map((row) => `<li>${card(row)}</li>`);
  return `<section><h2>${title} (${rows.length})</h2><ul>${cards.join('') || '<li>None yet.</li>'}</ul></section>`;
}

function faultPicker(name: keyof Faults, faults: Faults): string {
  const options = faultsSchema.shape[name].options.map(
    (option) => `<option${option === faults[name] ? ' selected' : ''}>${option}</option>`,
  );
  return `<label>${name}<select name="${name}">${options.join('')}</select></label>`;
}

export function renderPage(
  messages: Message[],
  transfers: Transfer[],
  faults: Faults,
  hasKeypad: boolean,
): string {
  const pickers = faultsSchema.keyof().options.map((name) => faultPicker(name, faults));
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Tunlo sandbox</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<header><h1>Tunlo sandbox</h1><p>Stands in for Paystack, Termii, a USSD gateway and a mail server. No message or money leaves this machine.</p>
<form aria-label="Faults">${pickers.join('')}</form>${hasKeypad ? KEYPAD : ''}</header>
<main>${section('Messages', messages, messageCard)}${section('Transfers', transfers, transferCard)}</main>
<script>${SCRIPT}</script></html>`;
}
