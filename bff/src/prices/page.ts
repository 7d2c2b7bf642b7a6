import { languageNames, languages } from '@tunlo/contracts/languages';
import { states } from '@tunlo/nigeria/states';
import { escapeHtml } from '@tunlo/units/html';
import { formatNairaShort } from '@tunlo/units/money';
import { formatDate, type Instant } from '@tunlo/units/time';
import type { PriceWords } from '@tunlo/words/price-words';
import type { Asked, Price, PriceList } from './price-list.ts';
import { STYLE } from './style.ts';

const PRICES_IN_PREVIEW = 3;

export type PricePage = Asked &
  PriceList & {
    words: PriceWords;
    /** What is amiss, if anything is. */
    notice: string | null;
    publicUrl: string;
    now: Instant;
  };

function pathOf({ language, state, page }: Asked): string {
  const query = { lang: language, ...(state && { state }), ...(page > 1 && { page: String(page) }) };
  return `/prices?${new URLSearchParams(query)}`;
}

function link(href: string, label: string, attributes: string): string {
  return `<a href="${escapeHtml(href)}" ${attributes}>${escapeHtml(label)}</a>`;
}

function placeAndDay({ state, now, language }: PricePage): string {
  return [state, formatDate(now, language)].filter(Boolean).join(' · ');
}

/** WhatsApp draws its preview from the Open Graph tags, and takes a JPEG of under 300 KB at a full address. */
function head(page: PricePage): string {
  const { words, prices, publicUrl } = page;
  const title = `Tunlo: ${words.prices.title} · ${placeAndDay(page)}`;
  const samples = prices
    .slice(0, PRICES_IN_PREVIEW)
    .map(({ name, koboPerKg }) => `${name} ${formatNairaShort(koboPerKg)}/kg`);
  const description = [words.common.welcome.promise, samples.join(', ')].join(' ').trim();
  const preview = {
    type: 'website',
    site_name: 'Tunlo',
    title,
    description,
    url: publicUrl + pathOf(page),
    image: `${publicUrl}/share.jpg`,
    'image:width': '1200',
    'image:height': '630',
  };
  const tags = Object.entries(preview).map(
    ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}">`,
  );
  return `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#0b4f36">
<title>${escapeHtml(title)}</title>
<meta name="description" content="${escapeHtml(description)}">
${tags.join('\n')}
<link rel="icon" href="/icon-192.png">
<style>${STYLE}</style>`;
}

/** The state goes along, so that whoever joins finds the prices that they read here. */
function invitation({ words: { prices }, state }: PricePage): string {
  const path = state ? `/join?${new URLSearchParams({ state })}` : '/join';
  return `${link(path, prices.join, 'class="button join"')}<p class="advice">${escapeHtml(prices.joinAdvice)}</p>`;
}

function header(page: PricePage): string {
  const { words } = page;
  const choices = languages.map((language) => {
    const current = language === page.language ? ' aria-current="true"' : '';
    return link(pathOf({ ...page, language }), languageNames[language], `lang="${language}"${current}`);
  });
  return `<div class="top" role="banner"><div class="column">
${link('/login', words.prices.logIn, 'class="login"')}
<a href="/" class="logo"><img src="/icon-192.png" alt="" width="32" height="32"> Tunlo</a>
<div class="languages">${choices.join(' ')}</div>
<h1>${escapeHtml(words.prices.title)}</h1>
<p>${escapeHtml(placeAndDay(page))}</p>
${invitation(page)}
</div></div>`;
}

/** A form and not 37 links, which a keypad would have to step through. */
function stateChooser({ words: { prices }, language, state: chosen }: PricePage): string {
  const options = states.map((state) => `<option${state === chosen ? ' selected' : ''}>${state}`);
  return `<form action="/prices"><input type="hidden" name="lang" value="${language}">
<label for="state">${escapeHtml(prices.state)}</label>
<select id="state" name="state"><option value="">${escapeHtml(prices.anyState)}${options.join('')}</select>
<button>${escapeHtml(prices.show)}</button></form>`;
}

function row({ name, koboPerKg, picture }: Price, perKg: string): string {
  const image = `<img loading="lazy" src="${escapeHtml(picture)}" alt="" width="80" height="60">`;
  const price = `<b>${formatNairaShort(koboPerKg)}</b> <small>${escapeHtml(perKg)}</small>`;
  return `<tr><td>${image}<th scope="row">${escapeHtml(name)}<td>${price}`;
}

function tables({ prices, words: { catalogue } }: PricePage): string {
  const sections = [...new Set(prices.map(({ category }) => category))].map((category) => {
    const rows = prices
      .filter((price) => price.category === category)
      .map((price) => row(price, catalogue.card.perKg));
    return `<h2>${escapeHtml(catalogue.categories[category])}</h2><table>${rows.join('\n')}</table>`;
  });
  return sections.join('\n');
}

function howItWorks({ common: { welcome } }: PriceWords): string {
  const steps = [welcome.fill, welcome.weigh, welcome.paid].map((step) => `<li>${escapeHtml(step)}`);
  return `<h2>${escapeHtml(welcome.promise)}</h2><ol>${steps.join('')}</ol>`;
}

/** The whole page in one reply: nothing else has to arrive before it is painted. */
export function renderPrices(page: PricePage): string {
  const { words, notice, nextPage } = page;
  const share = `https://wa.me/?${new URLSearchParams({ text: page.publicUrl + pathOf(page) })}`;
  return `<!doctype html>
<html lang="${page.language}"><head>${head(page)}</head><body>
${header(page)}
<div class="column" role="main">
${notice ? `<p class="notice">${escapeHtml(notice)}</p>` : ''}
${page.variesByState ? stateChooser(page) : ''}
${tables(page)}
${nextPage ? link(pathOf({ ...page, page: nextPage }), words.prices.more, 'class="button" rel="next"') : ''}
${howItWorks(words)}
${invitation(page)}
${link(share, words.prices.share, 'class="button"')}
</div></body></html>`;
}
