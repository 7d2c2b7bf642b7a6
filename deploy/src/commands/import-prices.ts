import { parseArgs } from 'node:util';
import { catalogueApi, MAX_FILE_BYTES } from '@tunlo/contracts/catalogue/api';
import type { ImportPlan, PriceListChange } from '@tunlo/contracts/catalogue/price-list';
import { formatNaira } from '@tunlo/units/money';
import { onlyFile, openInput } from '../files.ts';
import { SETTINGS_HELP, service } from '../marketplace/services.ts';
import { counted, inEnglish } from '../wording.ts';

export const help = `Usage: tunlo import-prices <file> [--dry-run]

Sets prices and adds products from a CSV file with the columns Name, Price and, for new products, Category. Every row
is applied, or none is. Give - as the file to read standard input.

  --dry-run  List the changes without making them

${SETTINGS_HELP}`;

export async function run(args: string[]): Promise<void> {
  const options = { 'dry-run': { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const file = await readBase64(onlyFile(positionals, 'tunlo import-prices prices.csv'));
  const catalogue = service('catalogue', catalogueApi);

  const plan = await catalogue.previewImport({ file });
  if (plan.problemCount > 0) throw new Error(problemsOf(plan));
  if (!values['dry-run']) await catalogue.applyImport({ file, fingerprint: plan.fingerprint });
  for (const change of plan.changes) console.info(describe(change));
  const tally = `${counted(plan.changes.length, 'change')}, ${counted(plan.unchangedCount, 'price')} as before`;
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

function describe(change: PriceListChange): string {
  const price = `${formatNaira(change.koboPerKg)} per kg`;
  if (change.kind === 'add') return `Row ${change.row}: add ${change.name} at ${price}`;
  const name = change.retired ? `${change.name} (retired)` : change.name;
  return `Row ${change.row}: ${name} from ${formatNaira(change.wasKoboPerKg)} to ${price}`;
}

function problemsOf({ problems, problemCount }: ImportPlan): string {
  return [
    ...problems.map(({ row, cause }) => `Row ${row}: ${inEnglish(cause)}`),
    `Nothing was imported: the file has ${counted(problemCount, 'problem')}.`,
  ].join('\n');
}
