import { setTimeout as sleep } from 'node:timers/promises';
import type { Payee } from '../../support/market.ts';
import type { Line, Sale } from '../journal.ts';
import type { Random } from '../random.ts';
import { STORAGE_KOBO_PER_KG } from '../stage.ts';
import type { Cast } from './cast.ts';
import { type RunContext, retryCommand } from './phone.ts';

/** People start at different moments, so that a fault finds sales at every step. */
const LONGEST_DAWDLE_MS = 1000;

type SalePlan = { agent: Payee; declared: Line[]; gainGrams: number; cash: boolean; dawdleMs: number };

export function planSale({ agents, traded }: Cast, random: Random): SalePlan {
  const products = random.shuffled(traded).slice(0, random.between(1, 3));
  return {
    agent: random.pick(agents),
    declared: products.map(({ id: productId, koboPerKg }) => ({
      productId,
      koboPerKg,
      weightGrams: random.between(5000, 12_000),
    })),
    gainGrams: random.between(0, 2) === 0 ? random.between(1, 999) : 0,
    cash: random.between(0, 4) === 0,
    dawdleMs: random.between(0, LONGEST_DAWDLE_MS),
  };
}

/** From the first line to SELL, with the calls that the screens make. The agent may find the first line heavier. */
export async function makeSale(context: RunContext, seller: Payee, plan: SalePlan): Promise<Sale> {
  const { agent, declared, gainGrams, cash } = plan;
  const { bin } = seller.api;
  const { buying } = agent.api;
  await sleep(plan.dawdleMs);

  let openId: string | null = null;
  for (const { productId, weightGrams } of declared) {
    const line: Parameters<typeof bin.setLine.mutate>[0] = { binId: openId, productId, weightGrams };
    openId = (
      await retryCommand(context, 'setLine', (commandId) => bin.setLine.mutate({ ...line, commandId }))
    ).id;
  }
  let seen = await retryCommand(context, 'submit', (commandId) =>
    bin.submit.mutate({ binId: openId, agentId: agent.id, commandId }),
  );
  const binId = seen.id;

  const lines = declared.map((line, index) => ({
    ...line,
    weightGrams: line.weightGrams + (index === 0 ? gainGrams : 0),
  }));
  for (const { productId, weightGrams } of gainGrams > 0 ? lines.slice(0, 1) : []) {
    seen = await retryCommand(context, 'weigh', (commandId) =>
      buying.weigh.mutate({ binId, productId, weightGrams, commandId }),
    );
  }
  const { revision } = await retryCommand(context, 'validate', (commandId) =>
    buying.validate.mutate({ binId, revision: seen.revision, cashOffered: cash, commandId }),
  );
  const { sale } = await retryCommand(context, 'sell', (commandId) =>
    bin.sell.mutate({ binId, revision, payment: { method: cash ? 'cash' : 'transfer' }, commandId }),
  );
  if (!sale) throw new Error(`sell: bin ${binId} was answered with no sale`);
  const people = { sellerId: seller.id, agentId: agent.id };
  return { binId, number: sale.number, ...people, lines, cash, storageKoboPerKg: STORAGE_KOBO_PER_KG };
}
