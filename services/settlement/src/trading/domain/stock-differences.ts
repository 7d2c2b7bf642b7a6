import type { Load } from '@tunlo/contracts/cart/sale';
import type { Quantity } from '@tunlo/contracts/settlement/stock';
import { sumOf } from '@tunlo/units/money';
import { type Phrase, type PhraseParams, phrase } from '@tunlo/units/phrase';
import type { Intake } from './intake.ts';
import type { Movement } from './movement.ts';
import { type Holding, holdingId, NOTHING, totalOf } from './stock.ts';

const difference = (name: string, params: PhraseParams): Phrase => phrase(`stock.difference.${name}`, params);

export const notStocked = (saleNumber: string): Phrase => difference('saleNotInStock', { saleNumber });

/** What was weighed, against what its movements put in stock. A load is not judged while its bins or a correction are to come. */
export function compareLoad(
  load: Load,
  intake: Intake,
  movements: readonly Movement[],
  saleNumber: string,
): Phrase[] {
  if (intake.binIds.length < load.binCount || intake.waiting) return [];
  return load.materials.flatMap(({ productId, names, receivedGrams, soldKobo, shortfallKobo }) => {
    const isOfIt = (row: { productId: string }): boolean => row.productId === productId;
    const { goneGrams = 0, counted = NOTHING, valueKobo: stockedKobo = 0 } = intake.lines.find(isOfIt) ?? {};
    const stockedGrams = totalOf(movements.filter(isOfIt)).weightGrams - goneGrams + counted.weightGrams;
    const valueKobo = soldKobo - shortfallKobo;
    if (stockedGrams === receivedGrams && stockedKobo === valueKobo) return [];
    return difference('load', {
      saleNumber,
      material: names.en,
      receivedGrams,
      valueKobo,
      stockedGrams,
      stockedKobo,
    });
  });
}

export type HoldingSum = Quantity & Pick<Holding, 'depotId' | 'productId'>;

/** Each holding against the sum of its movements. Movements with no holding count as a holding of nothing. */
export function compareHoldings(
  holdings: readonly Holding[],
  sums: readonly HoldingSum[],
  depotName: (depotId: string) => string,
): Phrase[] {
  const held = new Map(holdings.map((holding) => [holding.id, holding]));
  const moved = new Map<string, HoldingSum>(
    holdings.map((holding) => [holding.id, { ...holding, ...NOTHING }]),
  );
  for (const sum of sums) {
    const id = holdingId(sum.depotId, sum.productId);
    moved.set(id, { ...sum, ...totalOf([sum, moved.get(id) ?? NOTHING]) });
  }
  return [...moved].flatMap(([id, sum]) => {
    const { weightGrams, valueKobo } = held.get(id) ?? NOTHING;
    if (weightGrams === sum.weightGrams && valueKobo === sum.valueKobo) return [];
    const about = { depot: depotName(sum.depotId), material: held.get(id)?.names.en ?? sum.productId };
    return difference('holding', {
      ...about,
      weightGrams,
      valueKobo,
      movedGrams: sum.weightGrams,
      movedKobo: sum.valueKobo,
    });
  });
}

export function compareWithLedger(holdings: readonly Holding[], ledgerKobo: number): Phrase[] {
  const valueKobo = sumOf(holdings, (holding) => holding.valueKobo);
  return valueKobo === ledgerKobo ? [] : [difference('ledger', { valueKobo, ledgerKobo })];
}
