import type { Caller } from '@tunlo/contracts/caller';
import type { Books } from '../../books/books.ts';
import { award } from '../../disputes/award.ts';
import { dischargeAct } from '../../disputes/discharge.ts';
import type { Approval } from '../../domain/approval.ts';
import type { TradeAct } from './act-or-ask.ts';
import { cancelAct } from './cancel-dispatch.ts';
import { correctionAct } from './correct-stock.ts';
import { countAct } from './count-stock.ts';
import { creditNoteAct, refundAct } from './credit-invoice.ts';
import { dispatchAct } from './dispatch-goods.ts';
import { moveAct } from './move-stock.ts';

const tradeActs: TradeAct<unknown, unknown>[] = [
  award,
  dischargeAct,
  dispatchAct,
  creditNoteAct,
  cancelAct,
  refundAct,
  countAct,
  correctionAct,
  moveAct,
];

/** Does what an approval has been holding, in the name of whoever asked. Acts of one name differ in their requests. */
export async function carryOut(
  books: Books,
  { id, action, askedById, request }: Approval,
  approver: Caller,
): Promise<void> {
  const act = tradeActs.find(
    (candidate) => candidate.action === action && candidate.request.safeParse(request).success,
  );
  if (!act) throw new Error(`Approval ${id} holds a ${action}, which nothing carries out`);
  await act.perform(books, act.request.parse(request), {
    id,
    staffId: askedById,
    approverId: approver.userId,
  });
}
