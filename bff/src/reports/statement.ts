import {
  isCashMissing,
  keptKobo,
  noteOnMissingCash,
  notesOn,
  type PaymentStatus,
} from '@tunlo/contracts/cart/money';
import type { StatementRow } from '@tunlo/contracts/cart/receipts';
import type { Days } from '@tunlo/contracts/days';
import { type Language, nameIn } from '@tunlo/contracts/languages';
import type { Page } from '@tunlo/contracts/page';
import { plainNaira } from '@tunlo/units/money';
import { phrase } from '@tunlo/units/phrase';
import { formatKg, plainKg } from '@tunlo/units/weight';
import { say } from '@tunlo/words/say';
import type { Table } from './csv.ts';
import { type Connect, lagosTime } from './tables.ts';

const PAGE_SIZE = 200;

const headers = ['number', 'soldAt', 'materials', 'weight', 'amount', 'payment', 'status'] as const;

type Line = Partial<Record<(typeof headers)[number], string>>;
type Row = StatementRow & { isAward?: true };
type Sum = Pick<StatementRow, 'weightGrams' | 'totalKobo'>;

const NOTHING: Sum = { weightGrams: 0, totalKobo: 0 };

const rowKinds: Record<PaymentStatus, 'paid' | 'unpaid' | 'voided'> = {
  paid: 'paid',
  part_paid: 'paid',
  on_its_way: 'unpaid',
  waiting: 'unpaid',
  held: 'unpaid',
  failed: 'unpaid',
  cancelled: 'voided',
};

/** A row that counts shows what its seller gets. One that does not shows what was agreed. */
function sumOfRow({ weightGrams, totalKobo, money }: StatementRow): Sum {
  return { weightGrams, totalKobo: money.status === 'cancelled' ? totalKobo : keptKobo(money) };
}

/** Each award is a row of its own under its sale, with no goods. */
function withAwards(sale: StatementRow): Row[] {
  const awards = (sale.awards ?? []).map((money): Row => {
    return {
      ...sale,
      lines: [],
      weightGrams: 0,
      totalKobo: money.awardedKobo,
      money,
      method: 'transfer',
      isAward: true,
    };
  });
  return [sale, ...awards];
}

function add(a: Sum, b: Sum): Sum {
  return { weightGrams: a.weightGrams + b.weightGrams, totalKobo: a.totalKobo + b.totalKobo };
}

function figuresOf({ weightGrams, totalKobo }: Sum): Line {
  return { weight: plainKg(weightGrams), amount: plainNaira(totalKobo) };
}

/** A seller's sales. The totals are added up from the rows as they pass, so the two cannot disagree. */
export function statementTable(connect: Connect, days: Days, language: Language): Table<Line> {
  const words = (name: string): string => say(phrase(`cart.statement.${name}`), language);
  const sums = { paid: NOTHING, unpaid: NOTHING };

  function statusOf({ money, method }: StatementRow): string {
    if (isCashMissing(money)) return say(noteOnMissingCash(money.missingKobo), language);
    const notes = method === 'cash' ? [] : notesOn(money).map((note) => say(note, language));
    const label = words(money.status === 'part_paid' ? 'partPaid' : rowKinds[money.status]);
    return notes.length > 0 ? `${label}. ${notes.join(' ')}` : label;
  }

  function lineOf(sale: Row): Line {
    const materials = sale.lines.map(
      ({ names, weightGrams }) => `${nameIn(names, language)} ${formatKg(weightGrams)}`,
    );
    return {
      number: sale.number,
      soldAt: lagosTime(sale.soldAt),
      materials: sale.isAward ? words('award') : materials.join(' | '),
      ...figuresOf(sumOfRow(sale)),
      payment: words(sale.method),
      status: statusOf(sale),
    };
  }

  function totals(): Line[] {
    return [
      { number: words('totalPaid'), ...figuresOf(sums.paid) },
      { number: words('totalUnpaid'), ...figuresOf(sums.unpaid) },
      { number: words('total'), ...figuresOf(add(sums.paid, sums.unpaid)) },
    ];
  }

  return {
    columns: headers.map((name) => ({ header: words(name), cell: (line: Line): string => line[name] ?? '' })),
    async read(cursor: string | null): Promise<Page<Line>> {
      const { cart } = await connect();
      const { items, nextCursor } = await cart.statement({ ...days, cursor, limit: PAGE_SIZE });
      const rows = items.flatMap(withAwards);
      for (const sale of rows) {
        const kind = rowKinds[sale.money.status];
        if (kind !== 'voided') sums[kind] = add(sums[kind], sumOfRow(sale));
      }
      return { items: [...rows.map(lineOf), ...(nextCursor === null ? totals() : [])], nextCursor };
    },
  };
}
