import type { Product } from '@tunlo/contracts/catalogue/product';
import type { Outcome } from '@tunlo/contracts/settlement/approvals';
import { messageOf } from '@tunlo/local-servers/message-of';
import { errorResponseOf } from '../../../web/src/lib/errors.ts';
import { newCommandId } from '../../../web/src/lib/retry.ts';
import type { Person } from '../../support/people.ts';
import type { Line } from '../journal.ts';
import type { Random } from '../random.ts';
import { type RunContext, retryCommand } from './phone.ts';

/** So that there is something to sell before the first load comes. */
const OPENING_GRAMS = 200_000;
/** Two racing dispatches each ask for this much of a material, so that both cannot have it. */
const GREEDY_SHARE = 0.6;
const VAT_BASIS_POINTS = 750;

/** The run's own depot, with a buyer for its goods. */
export type Depot = { id: string; buyerId: string; operator: Person; products: Product[] };

export async function openDepot(
  { journal }: RunContext,
  operator: Person,
  products: Product[],
): Promise<Depot> {
  const { business, selling, stock } = operator.api.operator;
  const named = { name: 'Chaos yard', address: '1 Fault Line' };
  await business.edit.mutate({ vatBasisPoints: VAT_BASIS_POINTS });
  const { id } = await stock.addDepot.mutate({ ...named, state: 'Lagos', commandId: newCommandId() });
  const { id: buyerId } = await selling.addBuyer.mutate({ ...named, commandId: newCommandId() });
  const items = products.map(({ id: productId }) => ({ productId, weightGrams: OPENING_GRAMS }));
  await stock.count.mutate({ depotId: id, items, reason: 'Opening', commandId: newCommandId() });
  journal.depot.counts.push(...items);
  return { id, buyerId, operator, products };
}

/** These screens keep one command id however often they are tapped. Null is the refusal that was to be expected. */
function sendOnce<T>(
  context: RunContext,
  what: string,
  send: (commandId: string) => Promise<T>,
  mayRefuse?: string,
): Promise<T | null> {
  const commandId = newCommandId();
  return retryCommand(context, what, () =>
    send(commandId).catch((error: unknown) => {
      if (mayRefuse && errorResponseOf(error)?.refusal?.code === mayRefuse) return null;
      throw error;
    }),
  );
}

function resultOf<T>(outcome: Outcome<T>): T {
  if (outcome.status !== 'done') throw new Error('An operator with no bound was told to wait');
  return outcome.result;
}

async function gramsHeld(
  context: RunContext,
  { id: depotId, operator }: Depot,
  productId: string,
): Promise<number> {
  const { lines } = await retryCommand(context, 'stock', () =>
    operator.api.operator.stock.ofDepot.query({ depotId }),
  );
  return lines.find((line) => line.productId === productId)?.weightGrams ?? 0;
}

/** The buyer pays half of the net, so that a payment booked twice would not be refused as too much. */
async function sellOn(context: RunContext, depot: Depot, line: Line): Promise<void> {
  const { selling } = depot.operator.api.operator;
  const order = { depotId: depot.id, buyerId: depot.buyerId, items: [line] };
  const outcome = await sendOnce(
    context,
    'dispatch',
    (commandId) => selling.dispatchGoods.mutate({ ...order, commandId }),
    'stock.notEnough',
  );
  if (!outcome) return;
  const { id: dispatchId, invoiceNumber, netKobo } = resultOf(outcome);
  const dispatch = { invoiceNumber, line, vatBasisPoints: VAT_BASIS_POINTS, paidKobo: 0 };
  context.journal.depot.dispatches.push(dispatch);
  const payment = { dispatchId, amountKobo: Math.ceil(netKobo / 2), reference: `TRF ${invoiceNumber}` };
  await sendOnce(context, 'payment', (commandId) => selling.recordPayment.mutate({ ...payment, commandId }));
  dispatch.paidKobo = payment.amountKobo;
}

async function raceToSell(
  context: RunContext,
  depot: Depot,
  productId: string,
  koboPerKg: number,
): Promise<void> {
  const weightGrams = Math.ceil(GREEDY_SHARE * (await gramsHeld(context, depot, productId))) || 1;
  const line = { productId, weightGrams, koboPerKg };
  await Promise.all([sellOn(context, depot, line), sellOn(context, depot, line)]);
}

/** It says what it saw, so that its difference is known, and is refused if goods have come or left since. */
async function count(context: RunContext, depot: Depot, productId: string, moreGrams: number): Promise<void> {
  const seenGrams = await gramsHeld(context, depot, productId);
  const weightGrams = Math.max(0, seenGrams + moreGrams);
  const sheet = { depotId: depot.id, items: [{ productId, weightGrams, seenGrams }], reason: 'Spot check' };
  const outcome = await sendOnce(
    context,
    'count',
    (commandId) => depot.operator.api.operator.stock.count.mutate({ ...sheet, commandId }),
    'stock.changedSinceSeen',
  );
  if (outcome) context.journal.depot.counts.push({ productId, weightGrams: weightGrams - seenGrams });
}

export async function workAtDepot(context: RunContext, depot: Depot, random: Random): Promise<void> {
  const note = (error: unknown): void => void context.journal.surprises.push(messageOf(error));
  await Promise.all([
    raceToSell(context, depot, random.pick(depot.products).id, random.between(300_00, 900_00)).catch(note),
    count(context, depot, random.pick(depot.products).id, random.between(-3000, 3000)).catch(note),
  ]);
}
