import { accountingApi } from '@tunlo/contracts/settlement/accounting-api';
import { withPerson } from '../../flows/name-people.ts';
import { checked, router, signedInProcedure } from '../base.ts';
import { forward } from '../forward.ts';

export const booksRouter = router({
  profitAndLoss: forward('settlement', 'profitAndLoss'),
  balanceSheet: forward('settlement', 'balanceSheet'),
  margins: forward('settlement', 'margins'),
  vat: forward('settlement', 'vatReport'),
  entries: signedInProcedure('books')
    .input(checked(accountingApi.entries.input))
    .query(async ({ ctx: { services }, input }) => {
      const page = await services.settlement.entries(input);
      return { ...(await withPerson(services, page, ({ payeeId }) => payeeId)), totalKobo: page.totalKobo };
    }),
  months: forward('settlement', 'bookMonths'),
  closeMonth: forward('settlement', 'closeMonth'),
  attention: forward('settlement', 'booksAttention'),

  records: signedInProcedure('books')
    .input(checked(accountingApi.bookRecords.input))
    .query(async ({ ctx: { services }, input }) =>
      withPerson(services, await services.settlement.bookRecords(input), ({ byId }) => byId),
    ),
  recordMoneyIn: forward('settlement', 'recordMoneyIn'),
  recordMoneyOut: forward('settlement', 'recordMoneyOut'),
  reverse: forward('settlement', 'reverseRecord'),

  float: forward('settlement', 'floatStanding'),
  credits: forward('settlement', 'floatCredits'),
  decideCredit: forward('settlement', 'decideCredit'),
  bookCharges: forward('settlement', 'bookCharges'),
  cutOver: forward('settlement', 'cutOver'),
});
