import { randomUUID } from 'node:crypto';
import type { BinView } from '@tunlo/contracts/cart/views';
import { newPhone, type Person } from '../../support/people.ts';
import { type Context, codeSent, dueOf, newSeller, newUser, until } from './context.ts';
import type { Agents } from './opening.ts';

/** Left for a week, one expires and the other's seller is reminded. */
export async function leaveBinsWaiting(context: Context, { verified }: Agents): Promise<void> {
  await context.market.sale(await newSeller(context, 'expired'), verified, { until: 'submitted' });
  await context.market.sale(await newSeller(context, 'reminded'), verified, { until: 'validated' });
}

/** Submits a bin, of which the agent weighs one line, rejects one, regrades one and adds one. */
async function amendedBin({ market }: Context, seller: Person, agent: Person): Promise<string> {
  const { id: binId, submission } = await market.sale(seller, agent, {
    lines: { PET: 10, Cans: 2, Tyres: 5 },
    until: 'submitted',
  });
  const on = async (name: string): Promise<{ binId: string; productId: string; commandId: string }> => ({
    binId,
    productId: (await market.product(name)).id,
    commandId: randomUUID(),
  });
  const { buying } = agent.api;
  await buying.weigh.mutate({ ...(await on('PET')), weightGrams: 9500 });
  await buying.rejectLine.mutate({ ...(await on('Tyres')), reason: 'Full of sand' });
  const toProductId = (await market.product('PET')).id;
  await buying.regradeLine.mutate({
    ...(await on('Cans')),
    toProductId,
    weightGrams: 1800,
    reason: 'These are plastic',
  });
  await buying.addLine.mutate({ ...(await on('Cartons')), weightGrams: 3250, reason: 'Brought as well' });
  for (const { api, username } of [seller, agent])
    await api.inbox.sendChat.mutate({
      submissionId: submission?.id ?? '',
      commandId: randomUUID(),
      text: `This is ${username}.`,
    });
  return binId;
}

export async function addUnsoldBins(context: Context, agents: Agents): Promise<void> {
  const { market, operator } = context;
  const submitted = async (username: string, agent = agents.verified): Promise<[Person, string]> => {
    const seller = await newSeller(context, username);
    return [seller, (await market.sale(seller, agent, { until: 'submitted' })).id];
  };
  await market.fillBin(await newUser(context, 'browsing'), { PET: 12.5, Cartons: 1, Tyres: 3 });
  await amendedBin(context, await newSeller(context, 'amended'), agents.verified);
  await market.sale(await newSeller(context, 'offeredcash'), agents.verified, {
    until: 'validated',
    cash: true,
  });

  const [withdrawer] = await submitted('withdrew');
  await withdrawer.api.bin.withdraw.mutate({});
  await agents.verified.api.buying.decline.mutate({
    binId: (await submitted('declined'))[1],
    reason: 'My store is full',
  });
  await operator.api.operator.sales.returnBin.mutate({
    binId: (await submitted('returned'))[1],
    reason: 'Sent by mistake',
  });
  const [stranded] = await submitted('stranded', agents.suspended);
  await operator.api.operator.agents.suspend.mutate({
    agentId: agents.suspended.id,
    reason: 'A false scale',
  });
  await until('a bin to come back', async () => (await stranded.api.bin.mine.query()).status === 'open');
  await agents.resting.api.agents.setBuying.mutate({ buying: false });
}

export async function addSales(context: Context, { verified }: Agents): Promise<void> {
  const { market, operator, people } = context;
  const seller = await newSeller(context, 'regular');
  const binId = await amendedBin(context, seller, verified);
  await verified.api.buying.validate.mutate({ binId });
  await seller.api.bin.sell.mutate({ binId });
  await dueOf(context, { id: binId }, 'paid');
  await seller.api.agents.rate.mutate({ binId, stars: 4 });
  await market.sale(seller, verified);
  await market.sale(seller, verified, { cash: true });
  await market.sale(seller, verified, { until: 'delivered' });
  const inCash = await market.sale(seller, verified, { cash: true, until: 'delivered' });

  const leaver = await newSeller(context, 'erased');
  const last = await market.sale(leaver, verified);
  await dueOf(context, last, 'paid');
  await operator.api.operator.sales.receive.mutate({ binIds: [binId, inCash.id, last.id] });
  await until(
    'nothing to be outstanding',
    async () => (await leaver.api.account.erasureObstacles.query()).length === 0,
  );
  await leaver.api.account.erase.mutate({ password: leaver.password });
  people.splice(people.indexOf(leaver), 1);

  await operator.api.operator.products.edit.mutate({
    productId: (await market.product('Tyres')).id,
    retired: true,
  });
}

export async function addWalkIns(context: Context, { verified }: Agents): Promise<void> {
  const { walkIn } = verified.api;
  const weighed = [{ productId: (await context.market.product('PET')).id, weightGrams: 6000 }];
  const weigh = (phone: string | null): Promise<BinView> =>
    walkIn.weigh.mutate({ commandId: randomUUID(), phone, language: 'ha', weighed });
  async function weighAndText(phone: string): Promise<{ binId: string; code: string }> {
    let binId = '';
    const code = await codeSent(context, phone, async () => {
      binId = (await weigh(phone)).id;
    });
    return { binId, code };
  }

  await walkIn.sell.mutate({ binId: (await weigh(null)).id, code: null });
  await walkIn.sell.mutate({ binId: (await weighAndText(newPhone())).binId, code: null });
  await walkIn.sell.mutate(await weighAndText(newPhone()));

  const [claimer, phone] = [await newUser(context, 'claimer'), newPhone()];
  const code = await codeSent(context, phone, () => claimer.api.account.sendPhoneCode.mutate({ phone }));
  const { sale } = await walkIn.sell.mutate(await weighAndText(phone));
  await claimer.api.walkIn.claim.mutate({ phone, code, number: sale?.number ?? '' });

  const waiting = await weighAndText(newPhone());
  context.walkInCodes[waiting.binId] = waiting.code;
}
