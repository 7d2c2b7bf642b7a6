import type { Caller } from '@tunlo/contracts/caller';
import type { ProductEdit } from '@tunlo/contracts/catalogue/api';
import type { ImportPlan, PriceListChange, PriceListRateChange } from '@tunlo/contracts/catalogue/price-list';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { newId } from '@tunlo/service-kit/ids';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { planImport } from '../domain/price-list/plan.ts';
import { refuseRow } from '../domain/price-list/problem.ts';
import { readSheets } from '../domain/price-list/read-sheets.ts';
import { createProduct, type Revision, reviseProduct } from '../domain/product.ts';
import { plainImage } from '../pictures/plain-picture.ts';
import { audit, saveRevisions } from './save-revisions.ts';

function editOf(rates: readonly PriceListRateChange[]): ProductEdit {
  return {
    statePrices: Object.fromEntries(
      rates.flatMap(({ state, koboPerKg }) => (state ? [[state, koboPerKg]] : [])),
    ),
    storageKoboPerKg: rates.find(({ state }) => state === null)?.koboPerKg,
  };
}

/** One revision for each product, however many of its rates change. */
function revisionsFor(
  { changes, rateChanges }: ImportPlan,
  products: readonly Product[],
  now: Instant,
): Revision[] {
  const names = new Set([...changes, ...rateChanges].map(({ name }): string => name));
  return [...names].map((name: string): Revision => {
    const change = changes.find((each: PriceListChange): boolean => each.name === name);
    const edit = editOf(rateChanges.filter((each: PriceListRateChange): boolean => each.name === name));
    if (change?.kind === 'add') {
      const { category, koboPerKg } = change;
      return createProduct(
        newId(),
        { ...edit, names: { en: name }, category, koboPerKg, image: plainImage },
        now,
      );
    }
    const before = products.find((product: Product): boolean => product.names.en === name);
    const revision = before && reviseProduct(before, { ...edit, koboPerKg: change?.koboPerKg }, now);
    if (!revision)
      throw new Error(`The plan's change to ${name} does not fit the products that it was made from`);
    return revision;
  });
}

export async function previewImport({ products }: Context, file: string): Promise<ImportPlan> {
  return planImport(await readSheets(Buffer.from(file, 'base64')), await products.all());
}

export async function applyImport(
  context: Context,
  operator: Caller,
  { file, fingerprint }: { file: string; fingerprint?: string },
): Promise<ImportPlan> {
  const sheets = await readSheets(Buffer.from(file, 'base64'));
  return context.transact(async (transaction: Transaction): Promise<ImportPlan> => {
    const products = await context.products.all();
    const plan = planImport(sheets, products);
    const { changes, rateChanges, problems } = plan;
    if (problems[0]) throw refuseRow(problems[0]);
    // Before the fingerprint is looked at, so that sending the same import again succeeds.
    if (changes.length + rateChanges.length === 0) return plan;
    if (fingerprint !== undefined && fingerprint !== plan.fingerprint) throw refuse('previewOutdated');

    const revisions = revisionsFor(plan, products, context.clock.now());
    await saveRevisions(context, transaction, operator, revisions);
    const added = changes.filter(({ kind }: PriceListChange): boolean => kind === 'add').length;
    const action = phrase('catalogue.audit.imported', { added, repriced: revisions.length - added });
    audit(transaction, operator, { kind: 'system', id: 'price-list' }, action);
    return plan;
  });
}
