import type { Names } from '@tunlo/contracts/languages';
import { IN_A_DEPOT } from '@tunlo/contracts/settlement/stock';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import { GRAMS_PER_KG, parseWeight } from '@tunlo/units/weight';

/** A material, and what the books have of it. */
export type SheetRow = { productId: string; names: Names; weightGrams: number };

export type Entered = { productId: string; names: Names; weightGrams: number; seenGrams: number };

export type Sheet = { entered: Entered[]; problems: Record<string, Phrase> };

/** Reads the kg typed by product id. An empty box is left out. Goods that leave `from` a depot must be in it. */
export function readSheet(rows: readonly SheetRow[], typed: Record<string, string>, from?: string): Sheet {
  const sheet: Sheet = { entered: [], problems: {} };
  for (const { productId, names, weightGrams: seenGrams } of rows) {
    const text = typed[productId]?.trim();
    if (!text) continue;
    const weight = parseWeight(text, { ...IN_A_DEPOT, allowZero: from === undefined });
    if (!weight.ok) sheet.problems[productId] = weight.problem;
    else if (from !== undefined && weight.value > seenGrams)
      sheet.problems[productId] = phrase('stock.notEnough', {
        depot: from,
        material: names.en,
        weightGrams: seenGrams,
      });
    else sheet.entered.push({ productId, names, weightGrams: weight.value, seenGrams });
  }
  return sheet;
}

/** Drying and scales explain a fifth, or a kilogram. More is most often a slip. */
export function isUnlikelyCount({ weightGrams, seenGrams }: Entered): boolean {
  return Math.abs(weightGrams - seenGrams) > Math.max(seenGrams / 5, GRAMS_PER_KG);
}
