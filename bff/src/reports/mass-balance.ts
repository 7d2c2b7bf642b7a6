import type { Days } from '@tunlo/contracts/days';
import { type BalanceRow, balanceColumns } from '@tunlo/contracts/settlement/stock';
import { plainNaira } from '@tunlo/units/money';
import { plainKg } from '@tunlo/units/weight';
import type { Column, Table } from './csv.ts';
import type { Connect } from './tables.ts';

const figures = balanceColumns.flatMap((column): Column<BalanceRow>[] => {
  const name = column.charAt(0).toUpperCase() + column.slice(1);
  return [
    { header: `${name} (kg)`, signed: true, cell: (row) => plainKg(row[column].weightGrams) },
    { header: `${name} (NGN)`, signed: true, cell: (row) => plainNaira(row[column].valueKobo) },
  ];
});

export function massBalanceTable(connect: Connect, days: Days, depotId?: string): Table<BalanceRow> {
  return {
    columns: [
      { header: 'Depot', cell: (row) => row.depotName },
      { header: 'Material', cell: (row) => row.names.en },
      ...figures,
      { header: 'Depot id', cell: (row) => row.depotId },
      { header: 'Product id', cell: (row) => row.productId },
    ],
    async read() {
      const { rows } = await (await connect()).settlement.massBalance({ ...days, depotId });
      return { items: rows, nextCursor: null };
    },
  };
}
