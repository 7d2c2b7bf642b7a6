import { router } from '../base.ts';
import { agentsRouter } from './agents.ts';
import { approvalsRouter } from './approvals.ts';
import { booksRouter } from './books.ts';
import { businessRouter } from './business.ts';
import { disputesRouter } from './disputes.ts';
import { messagesRouter } from './messages.ts';
import { moneyRouter } from './money.ts';
import { peopleRouter } from './people.ts';
import { productsRouter } from './products.ts';
import { salesRouter } from './sales.ts';
import { sellingRouter } from './selling.ts';
import { stockRouter } from './stock.ts';

export const operatorRouter = router({
  money: moneyRouter,
  books: booksRouter,
  products: productsRouter,
  agents: agentsRouter,
  approvals: approvalsRouter,
  business: businessRouter,
  sales: salesRouter,
  stock: stockRouter,
  selling: sellingRouter,
  disputes: disputesRouter,
  people: peopleRouter,
  messages: messagesRouter,
});
