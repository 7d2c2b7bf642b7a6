import { banks } from '@tunlo/nigeria/banks';
import { states } from '@tunlo/nigeria/states';

const TRADES = ['Artisans', 'Drivers', 'Farmers', 'Teachers', 'Traders', 'Weavers'];
const FIRST_MADE_UP_CODE = 80_001;

/** Enough to fill several pages, as Paystack's do. */
const madeUp = states
  .flatMap((state) => TRADES.map((trade) => `${state} ${trade} Microfinance Bank`))
  .map((name, index) => ({ name, code: String(FIRST_MADE_UP_CODE + index) }));

/** The well-known banks, rows of the kinds that make Paystack's own list awkward, then the small banks. */
export const BANK_ROWS = [
  ...banks.map(({ name, code }) => ({ name, code })),
  { name: 'ALAT by WEMA', code: '035A' },
  { name: 'Guaranty Trust Bank', code: '058' },
  { name: 'Heritage Bank', code: '030', active: false, is_deleted: true },
  ...madeUp,
  { name: 'Sandbox Microfinance Bank', code: '89999' },
].map((bank, index, all) => ({ id: all.length - index, active: true, is_deleted: false, ...bank }));
