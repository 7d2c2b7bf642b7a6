import type { accountingApi } from '@tunlo/contracts/settlement/accounting-api';
import type { Handlers } from '@tunlo/service-kit/http/router';
import type { Context } from '../context.ts';
import { closeMonth } from './commands/close-month.ts';
import { cutOver } from './commands/cut-over.ts';
import { bookCharges, decideCredit } from './commands/float.ts';
import { enterRecord, reverseRecord } from './commands/records.ts';
import { entries } from './queries/entries.ts';
import { booksAttention, floatStanding, type InTransit } from './queries/float.ts';
import { balanceSheet, bookMonths, margins, profitAndLoss, vatReport } from './queries/statements.ts';

export function accountingHandlers(context: Context, inTransit: InTransit): Handlers<typeof accountingApi> {
  const { store } = context;
  return {
    profitAndLoss: (input) => profitAndLoss(context, input),
    balanceSheet: (input) => balanceSheet(context, input),
    margins: (input) => margins(context, input),
    vatReport: (input) => vatReport(context, input),
    entries: (input) => entries(context, input),
    bookMonths: () => bookMonths(context),
    closeMonth: (input, { caller }) => closeMonth(context, input, caller),
    booksAttention: (_input, { caller }) => booksAttention(context, caller),

    bookRecords: (input) => store.bookRecords.page(input),
    recordMoneyIn: (input, { caller }) => enterRecord(context, input, caller, inTransit),
    recordMoneyOut: (input, { caller }) => enterRecord(context, input, caller, inTransit),
    reverseRecord: (input, { caller }) => reverseRecord(context, input, caller),

    floatStanding: () => floatStanding(context, inTransit),
    floatCredits: (input) => store.floatMovements.pageOfCredits(input),
    decideCredit: (input, { caller }) => decideCredit(context, input, caller),
    bookCharges: (_, { caller }) => bookCharges(context, caller),
    cutOver: (input, { caller }) => cutOver(context, input, caller, inTransit),
  };
}
