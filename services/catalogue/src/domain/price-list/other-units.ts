import { foldText } from '@tunlo/units/text';
import { nameKey } from '../name-key.ts';

const KG = 'kgs?|kilos?|kilogram(?:me)?s?';
/** These are units wherever they stand. A bag or a bottle may as well be the goods. */
const MEASURES =
  'tonnes?|tons?|mt|lbs?|pounds?|grams?|grammes?|litres?|liters?|pcs?|pieces?|each|apiece|dozens?';
const COUNTED =
  't|g|bags?|sacks?|bales?|bundles?|units?|items?|crates?|drums?|loads?|trucks?|bottles?|tyres?|battery';
const PER = String.raw`(?:\bper\b|\bby the\b|(?:^|[\d₦(]|\b(?:n|ngn|naira|prices?|rates?|costs?)) ?/) ?`;
const PACK = String.raw`(?<![\d.,])(?!1 ?k)\d[\d.,]* ?(?:${KG})\b`;

const OTHER_UNITS: readonly RegExp[] = [
  new RegExp(String.raw`${PER}(?:metric |[\d,]+ ?)?(?:${MEASURES}|${COUNTED})\b`),
  new RegExp(String.raw`(?:${PER}|\bfor )(?!1 ?k)(?:[\d.,]+|half(?: a)?) ?(?:${KG})\b`),
  new RegExp(String.raw`(?:^|\()(?:${MEASURES}|t|kobo)(?:\)|$)`),
  new RegExp(String.raw`(?:prices?|rates?|costs?) ?\(${PACK}|${PACK} (?:\w+ )?(?:prices?|rates?)\b`),
  // After a number it is a weight, as in "minimum 1 tonne".
  /(?<!\d ?|\d metric )\b(?:tonnes?|tons?|mt)\b|\bfor 1 ?(?:tonne|ton|mt)\b/,
  /\b(?:prices?|rates?|costs?|naira)\b.*\b(?:each|apiece)$/,
  /[$€£]|\b(?:usd|dollars?|eur|euros?|gbp|cfa|in kobo|in thousands)\b|\((?:₦|n|ngn|x|in)? ?,?1?,?000s?\)|[₦n]000\b/,
];

const IN_HEADING = new RegExp(
  String.raw`\b(?:${MEASURES}|kobo|bags?|bales?|000s?)\b|\bper (?!unit\b)|per(?:ton|bag|piece|pound|lb)`,
);
const PER_KG = new RegExp(String.raw`(?:\bper |/ ?|\b)(?:1 ?)?(?:${KG})\b`, 'g');
const NAIRA_PER_KG = new RegExp(`^(?:₦|n|ngn|naira)?(?:per)?1?(?:${KG})?$`);

/** Whether a title, a note or a cell says that prices are in something other than naira per kg. */
export function mentionsOtherUnit(text: string): boolean {
  const folded = foldText(text);
  return OTHER_UNITS.some((pattern: RegExp): boolean => pattern.test(folded));
}

/** In the heading of a price or a quantity, any unit counts. `words` are the heading's, with spaces between. */
export function headsOtherUnit(text: string, words: string): boolean {
  const perUnit = /\b(?:per )?unit\b/g;
  const folded = foldText(text).replace(perUnit, '');
  return (
    mentionsOtherUnit(folded) || new RegExp(PACK).test(folded) || IN_HEADING.test(words.replace(PER_KG, ''))
  );
}

/** For a cell in the column of units. */
export function isNairaPerKg(unit: string): boolean {
  return unit === '' || (NAIRA_PER_KG.test(nameKey(unit)) && !mentionsOtherUnit(unit));
}
