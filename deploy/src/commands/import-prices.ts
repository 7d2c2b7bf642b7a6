import { parseArgs } from 'node:util';
import { catalogueApi, MAX_FILE_BYTES } from '@tunlo/contracts/catalogue/api';
import { isUnlikely } from '@tunlo/contracts/catalogue/own-rates';
import {
  type ImportPlan,
  movesFar,
  type PriceListChange,
  type PriceListPlace,
  type PriceListRateChange,
} from '@tunlo/contracts/catalogue/price-list';
import { formatNaira } from '@tunlo/units/money';
import { onlyFile, openInput } from '../files.ts';
import { SETTINGS_HELP, service } from '../marketplace/services.ts';
import { counted, inEnglish } from '../wording.ts';

export const help = `Usage: tunlo import-prices <file> [--dry-run] [--strict]

Sets prices and adds products from a CSV or .xlsx file with the columns Name, Price and, for new products, Category.
A State column or a column for each state sets prices by state, and a Storage column sets storage rates.
Every change is made, or none is, and whatever is not used is listed. Give - as the file to read standard input.

  --dry-run  List the changes without making them
  --strict   Refuse the file if a price would halve or double, instead of warning

${SETTINGS_HELP}`;

export async function run(args: string[]): Promise<void> {
  const options = { 'dry-run': { type: 'boolean' }, strict: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const file = await readBase64(onlyFile(positionals, 'tunlo import-prices prices.csv'));
  const catalogue = service('catalogue', catalogueApi);

  const plan = await catalogue.previewImport({ file });
  if (plan.problemCount > 0) throw new Error(problemsOf(plan));
  const bigMoves = [
    ...plan.changes.filter(movesFar).map(describe),
    ...plan.rateChanges.filter(isUnlikely).map(describeRate),
  ];
  for (const move of bigMoves) console.warn(`Warning: a big move. ${move}`);
  if (values.strict && bigMoves.length > 0)
    throw new Error(`Nothing was imported: --strict refuses ${counted(bigMoves.length, 'big move')}.`);
  if (!values['dry-run']) await catalogue.applyImport({ file, fingerprint: plan.fingerprint });
  const changes = [...plan.changes.map(describe), ...plan.rateChanges.map(describeRate)];
  for (const change of changes) console.info(change);
  for (const unused of plan.unused) console.info(`${placeOf(unused)}: not used: ${inEnglish(unused.cause)}`);
  const tally = `${counted(changes.length, 'change')}, ${counted(plan.unchangedCount, 'price')} as before`;
  console.info(values['dry-run'] ? `Nothing was imported. It would make ${tally}.` : `Imported: ${tally}.`);
}

async function readBase64(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of openInput(file)) {
    bytes += chunk.length;
    if (bytes > MAX_FILE_BYTES) throw new Error(inEnglish({ code: 'catalogue.fileTooLarge' }));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString('base64');
}

function placeOf({ row, sheet }: PriceListPlace): string {
  return sheet ? `Row ${row} of ${sheet}` : `Row ${row}`;
}

function describe(change: PriceListChange): string {
  const price = `${formatNaira(change.koboPerKg)} per kg`;
  if (change.kind === 'add') return `${placeOf(change)}: add ${change.name} at ${price}`;
  const name = change.retired ? `${change.name} (retired)` : change.name;
  return `${placeOf(change)}: ${name} from ${formatNaira(change.wasKoboPerKg)} to ${price}`;
}

function describeRate({ name, state, wasKoboPerKg, koboPerKg, ...place }: PriceListRateChange): string {
  const [subject, otherwise] = state
    ? [`${name} in ${state}`, 'the general price']
    : [`storing ${name}`, 'the default'];
  const worded = (kobo: number | null): string => (kobo === null ? otherwise : `${formatNaira(kobo)} per kg`);
  return `${placeOf(place)}: ${subject} from ${worded(wasKoboPerKg)} to ${worded(koboPerKg)}`;
}

function problemsOf({ problems, problemCount }: ImportPlan): string {
  return [
    ...problems.map((problem) => `${placeOf(problem)}: ${inEnglish(problem.cause)}`),
    `Nothing was imported: the file has ${counted(problemCount, 'problem')}.`,
  ].join('\n');
}
