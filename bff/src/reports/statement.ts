import type { StatementRow } from '@tunlo/contracts/cart/receipts';
import { type Language, nameIn } from '@tunlo/contracts/languages';
import type { Page } from '@tunlo/contracts/page';
import { plainNaira } from '@tunlo/units/money';
import { phrase } from '@tunlo/units/phrase';
import { formatKg, plainKg } from '@tunlo/units/weight';
import { say } from '@tunlo/words/say';
import type { Table } from './csv.ts';
import { type Connect, type Days, lagosTime } from './tables.ts';

const PAGE_SIZE = 200;

const headers = ['number', 'soldAt', 'materials', 'weight', 'amount', 'payment', 'status'] as const;

type Line = Partial<Record<(typeof headers)[number], string>>;
type Sum = Pick<StatementRow, 'weightGrams' | 'totalKobo'>;

const NOTHING: Sum = { weightGrams: 0, totalKobo: 0 };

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

  function lineOf(sale: StatementRow): Line {
    const materials = sale.lines.map(
      ({ names, weightGrams }) => `${nameIn(names, language)} ${formatKg(weightGrams)}`,
    );
    return {
      number: sale.number,
      soldAt: lagosTime(sale.soldAt),
      materials: materials.join(' | '),
      ...figuresOf(sale),
      payment: words(sale.method),
      status: words(sale.status),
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
      for (const sale of items) {
        if (sale.status !== 'voided') sums[sale.status] = add(sums[sale.status], sale);
      }
      return { items: [...items.map(lineOf), ...(nextCursor === null ? totals() : [])], nextCursor };
    },
  };
}
