export type Target = { atLeast: number } | { under: number };

export type Figure = { part: string; measure: string; value: number; unit: string; target?: Target };

/** By nearest rank, so the answer is always a sample that was seen. */
export function percentile(samples: readonly number[], percent: number): number {
  const sample = [...samples].sort((a, b) => a - b)[Math.ceil((percent * samples.length) / 100) - 1];
  if (sample === undefined) throw new Error('A percentile needs at least one sample');
  return sample;
}

export function growthPercent(before: number, after: number): number {
  return (100 * (after - before)) / before;
}

/**
 * How far the last quarter of a series stands above the third. Heaps take the first half to reach their working
 * size, and medians pass over the sawtooth of garbage collection.
 */
export function lateRise(series: readonly number[]): number {
  const quarter = Math.max(1, Math.floor(series.length / 4));
  return percentile(series.slice(-quarter), 50) - percentile(series.slice(-2 * quarter, -quarter), 50);
}

/** Null for a figure that has no target. */
export function isMet({ value, target }: Figure): boolean | null {
  if (!target) return null;
  return 'atLeast' in target ? value >= target.atLeast : value < target.under;
}

function cellsOf(figure: Figure): string[] {
  const { part, measure, value, unit, target } = figure;
  const shown = Math.abs(value) >= 100 ? value.toFixed(0) : String(Number(value.toPrecision(3)));
  if (!target) return [part, measure, `${shown} ${unit}`];
  const aim = 'atLeast' in target ? `at least ${target.atLeast}` : `under ${target.under}`;
  return [part, measure, `${shown} ${unit}`, aim, isMet(figure) ? 'met' : 'MISSED'];
}

export function tableOf(figures: readonly Figure[]): string {
  const rows = [['part', 'measure', 'figure', 'target'], ...figures.map(cellsOf)];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lineOf = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ');
  return rows.map((row) => lineOf(row).trimEnd()).join('\n');
}
