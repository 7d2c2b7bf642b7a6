import { broken, claims } from './checks/judge.ts';
import type { Journal } from './journal.ts';
import type { Examination } from './run.ts';

const MOST_VIOLATIONS_SHOWN = 10;

export type Report = {
  passed: boolean;
  seed: number;
  sales: number;
  faults: number;
  tradingSeconds: number;
  settlingSeconds: number;
  reversedTransfers: number;
  /** How often each fault struck. */
  struck: Record<string, number>;
  /** Exits that no fault asked for, as when a service starts while MongoDB is down. */
  ownExits: Record<string, number>;
  checks: { claim: string; checked: string; violations: number; examples: string[] }[];
};

type Course = Pick<Report, 'seed' | 'tradingSeconds' | 'settlingSeconds'> & {
  struck: string[];
  runnerOutput: string;
};

function tally(names: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names.toSorted()) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

export function reportOf(journal: Journal, { verdicts, evidence }: Examination, course: Course): Report {
  const { seed, struck, runnerOutput, ...seconds } = course;
  return {
    passed: broken(verdicts).length === 0,
    seed,
    sales: journal.sales.length,
    faults: struck.length,
    ...seconds,
    reversedTransfers: evidence.transfers.filter(({ status }) => status === 'reversed').length,
    struck: tally(struck),
    ownExits: tally(runnerOutput.match(/\S+(?= exited with code)/g) ?? []),
    checks: verdicts.map(({ claim, checked, violations }) => ({
      claim: claims[claim],
      checked,
      violations: violations.length,
      examples: violations.slice(0, MOST_VIOLATIONS_SHOWN),
    })),
  };
}

function table(rows: readonly string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function inWords(report: Report): string {
  const { checks, struck } = report;
  const results = checks.map(({ claim, checked, violations }) => [
    claim,
    violations === 0 ? 'holds' : `BROKEN (${violations})`,
    checked,
  ]);
  return [
    table([['fault', 'times'], ...Object.entries(struck).map(([name, times]) => [name, String(times)])]),
    table([['claim', 'result', 'checked'], ...results]),
    ...checks
      .filter(({ violations }) => violations > 0)
      .map(({ claim, examples }) => [`Against "${claim}":`, ...examples].join('\n  ')),
    `${report.passed ? 'Passed' : 'FAILED'}: seed ${report.seed}, ${report.sales} sales and ${report.faults} faults in ${report.tradingSeconds} s, checked ${report.settlingSeconds} s later.`,
  ].join('\n\n');
}
