import type { LineView, MyBin } from '@tunlo/contracts/cart/views';
import { sumOf, worthKobo } from '@tunlo/units/money';
import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import { acceptedLines } from '../lines.ts';

/** As much of a product as a line shows. */
export type Goods = Pick<LineView, 'productId' | 'names' | 'category' | 'image' | 'koboPerKg'>;

export type BinEdit =
  { kind: 'set'; goods: Goods; weightGrams: number } | { kind: 'remove'; goods: Goods } | { kind: 'clear' };

/** An edit, with what its maker was looking at. */
export interface BinChange {
  commandId: string;
  madeAt: Instant;
  edit: BinEdit;
  seen: { binId: string | null; submissionId: string | null; lines: string };
}

export type ConflictKind = 'sold' | 'validated' | 'submitted' | 'changed';

/** A change that was not made: the bin had moved on, or the server refused. */
export interface Conflict {
  change: BinChange;
  cause: ConflictKind | Phrase;
}

export function productIdOf(edit: BinEdit): string | null {
  return edit.kind === 'clear' ? null : edit.goods.productId;
}

function touchedLines(edit: BinEdit, bin: MyBin): LineView[] {
  return bin.lines.filter((line) => edit.kind === 'clear' || line.productId === productIdOf(edit));
}

function fingerprint(lines: LineView[]): string {
  return lines
    .map(({ productId, weightGrams, rejection }) => `${productId}:${rejection ? 'rejected' : weightGrams}`)
    .sort()
    .join();
}

export function haveSameLines(one: MyBin, other: MyBin): boolean {
  return fingerprint(one.lines) === fingerprint(other.lines);
}

export function baselineOf(bin: MyBin, edit: BinEdit): BinChange['seen'] {
  return {
    binId: bin.id,
    submissionId: bin.submission?.id ?? null,
    lines: fingerprint(touchedLines(edit, bin)),
  };
}

function isInEffect(edit: BinEdit, bin: MyBin): boolean {
  const [line] = touchedLines(edit, bin);
  if (edit.kind !== 'set') return !line;
  return line?.rejection === null && line.weightGrams === edit.weightGrams;
}

/**
 * Whether a change may go to the bin as it is now. What happened to other lines of it does not matter.
 * It undoes a validation only at `agreedRevision`, which its maker has on screen.
 */
export function checkChange(
  { edit, seen }: BinChange,
  bin: MyBin,
  agreedRevision?: number,
): 'ready' | 'done' | ConflictKind {
  if (seen.binId !== null && seen.binId !== bin.id) return 'sold';
  if (isInEffect(edit, bin)) return 'done';
  if (bin.status === 'validated' && bin.revision !== agreedRevision) return 'validated';
  if (bin.submission && bin.submission.id !== seen.submissionId) return 'submitted';
  return baselineOf(bin, edit).lines === seen.lines ? 'ready' : 'changed';
}

function linesAfter(bin: MyBin, { edit, madeAt }: BinChange): LineView[] {
  const touched = touchedLines(edit, bin);
  if (edit.kind !== 'set') return bin.lines.filter((line) => !touched.includes(line));
  const { goods, weightGrams } = edit;
  const [earlier] = touched;
  const line: LineView = {
    ...goods,
    addedAt: earlier?.addedAt ?? madeAt,
    declaredGrams: weightGrams,
    weighedGrams: null,
    weightGrams,
    amountKobo: worthKobo(weightGrams, goods.koboPerKg),
    rejection: null,
    note: null,
    retired: earlier?.retired ?? false,
  };
  return earlier ? bin.lines.map((each) => (each === earlier ? line : each)) : [...bin.lines, line];
}

/** The bin as it will be once a change is made. */
export function withChange(bin: MyBin, change: BinChange): MyBin {
  const lines = linesAfter(bin, change);
  const counted = acceptedLines({ lines });
  return {
    ...bin,
    lines,
    weightGrams: sumOf(counted, (line) => line.weightGrams),
    totalKobo: sumOf(counted, (line) => line.amountKobo),
  };
}
