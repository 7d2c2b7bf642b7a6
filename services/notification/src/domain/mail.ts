import { escapeHtml } from '@tunlo/units/html';
import { cleanText } from '@tunlo/units/text';

export type Mail = {
  subject: string;
  paragraphs: string[];
  action: { label: string; url: string };
  footer?: string;
  replyTo?: { name: string; address: string };
};

export type RenderedMail = Pick<Mail, 'subject' | 'replyTo'> & { text: string; html: string };

const PAGE = 'max-width:480px;margin:0 auto;padding:24px;font:16px/1.5 system-ui,sans-serif;color:#1f2421';
const BRAND = 'font-size:22px;font-weight:700;color:#0b4f36';
const BUTTON =
  'display:inline-block;padding:12px 20px;border-radius:8px;background:#0b4f36;color:#fff;text-decoration:none';
const SMALL_PRINT = 'font-size:13px;color:#5c635e';

/** Whatever the parts hold is text: it can add no markup to the body and no line to the headers. */
export function renderMail({ subject, paragraphs, action, footer, replyTo }: Mail): RenderedMail {
  const html = [
    `<div style="${PAGE}"><p style="${BRAND}">Tunlo</p>`,
    ...paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph).replaceAll('\n', '<br>')}</p>`),
    `<p><a href="${escapeHtml(action.url)}" style="${BUTTON}">${escapeHtml(action.label)}</a></p>`,
    footer ? `<p style="${SMALL_PRINT}">${escapeHtml(footer)}</p>` : '',
    '</div>',
  ];
  const text = [...paragraphs, `${action.label}\n${action.url}`, ...(footer ? [footer] : [])];
  return { subject: cleanText(subject), replyTo, text: text.join('\n\n'), html: html.join('\n') };
}
