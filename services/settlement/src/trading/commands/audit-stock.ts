import { OperatorActed } from '@tunlo/contracts/operator-events';
import type { StockChange } from '@tunlo/contracts/settlement/stock';
import type { PhraseParams } from '@tunlo/units/phrase';
import type { Books } from '../../books/books.ts';

export function auditStock(
  { transaction }: Books,
  staffId: string,
  action: 'counted' | 'moved',
  { depotId, lines }: StockChange,
  details: PhraseParams,
): void {
  transaction.emit(OperatorActed, {
    staffId,
    action: `stock.audit.${action}`,
    subject: { kind: 'system', id: depotId },
    details: { ...details, materials: lines.map(({ names }) => names.en).join(', ') },
  });
  transaction.invalidate('operator', 'staff');
}
