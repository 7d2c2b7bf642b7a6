import { randomInt } from 'node:crypto';
import { UserChanged, UserErased } from '@tunlo/contracts/auth/events';
import {
  BinSold,
  WalkInCodeEnded,
  WalkInCodeIssued,
  WalkInReceiptIssued,
} from '@tunlo/contracts/cart/events';
import { WalkInCodeSent } from '@tunlo/contracts/notification/events';
import { everyItem } from '@tunlo/contracts/page';
import { newId } from '@tunlo/service-kit/ids';
import { issuePhoneProof } from '@tunlo/service-kit/phone-proof';
import { addMs, DAY_MS, HOUR_MS, lagosDay, msBetween, startOfLagosDay } from '@tunlo/units/time';
import { describe, expect, test } from 'vitest';
import {
  cart,
  eventsOf,
  newPair,
  person,
  publishAgent,
  publishDue,
  refused,
  sold,
  staff,
  twenty,
  type User,
  useCart,
  validated,
  world,
} from './cart.fixtures.ts';
import { MOST_WRONG_NUMBERS } from './commands/claim-walk-ins.ts';
import { MOST_TO_ONE_PHONE } from './commands/weigh-walk-in.ts';
import { payAll } from './domain/bin.fixtures.ts';
import { MOST_WRONG_TRIES } from './domain/walk-in-code.ts';

useCart();

const newPhone = () => `+234803${randomInt(2_000_000, 9_999_999)}`;
const newAgent = async () => (await newPair()).agent;
const weighed = [{ productId: 'pet', weightGrams: 8200 }];

const weigh = (agent: User, phone: string | null, commandId = newId()) =>
  agent.api.weighWalkIn({ commandId, phone, weighed });

async function codesFor(binId: string) {
  const issued = (await cart.emitted(WalkInCodeIssued)).filter((event) => event.binId === binId);
  return issued.map(({ sealedCode }) => world.sealer.open(sealedCode));
}

async function buy(agent: User, phone: string) {
  const { id: binId } = await weigh(agent, phone);
  const [code = ''] = await codesFor(binId);
  const { sale } = await agent.api.sellWalkIn({ binId, code });
  return { binId, number: sale?.number ?? '' };
}

function claim(user: User, phone: string, number: string, provedBy = user) {
  const phoneProof = issuePhoneProof(world.sealer, { userId: provedBy.id, phone }, world.clock.now());
  return user.api.claimWalkIns({ phone, phoneProof, number });
}

async function stored(collection: string, filter = {}) {
  return JSON.stringify(await cart.db.collection(collection).find(filter).toArray());
}

describe('a walk-in sale', () => {
  test('is found by an operator through its phone, however that is typed', async () => {
    const [agent, phone] = [await newAgent(), newPhone()];
    const [{ binId }] = [await buy(agent, phone), await buy(agent, newPhone())];
    const local = phone.slice(4);
    for (const search of [phone, `0${local}`, `234 (0) ${local.slice(0, 3)}-${local.slice(3)}`])
      expect((await staff().api.findBins({ search })).items, search).toMatchObject([{ id: binId }]);
  });

  test('is made once however often each step is sent, with its phone and code in clear nowhere', async () => {
    const [agent, phone] = [await newAgent(), newPhone()];
    const replies = await twenty(() => weigh(agent, phone.replace('+234', '0'), 'weigh'));
    const [binId = '', ...others] = new Set(replies.map(({ id }) => id));
    expect(others).toEqual([]);
    await twenty(() => agent.api.resendWalkInCode({ binId, commandId: 'again' }));
    const [code = '', ...resent] = await codesFor(binId);
    expect(resent).toEqual([code]);

    const kept = (await stored('bins')) + (await stored('outbox')) + (await stored('counters'));
    expect(kept).not.toContain(phone.slice(4));
    expect(kept + JSON.stringify(replies)).not.toContain(`"${code}`);
    expect(replies[0]).toMatchObject({ totalKobo: 205_000, seller: { phone } });

    const sales = await twenty(() => agent.api.sellWalkIn({ binId, code: ` ${code} ` }));
    expect(new Set(sales.map(({ sale }) => sale?.number)).size).toBe(1);
    expect(await eventsOf(BinSold, binId)).toMatchObject([{ sale: { seller: { kind: 'walkIn' } } }]);
    expect((await weigh(agent, phone, 'weigh')).status).toBe('sold');
    expect((await agent.api.purchases({})).totals).toMatchObject({ count: 1, profitKobo: 16_400 });
    for (const texted of [await cart.emitted(WalkInCodeIssued), await cart.emitted(WalkInReceiptIssued)])
      expect(texted.at(-1)).toMatchObject({ binId, agentId: agent.id });
  });

  test("weighed again replaces that agent's weighing for the phone, and ends its code", async () => {
    const [agent, other, phone] = [await newAgent(), await newAgent(), newPhone()];
    const [elsewhere, first] = [await weigh(other, phone), await weigh(agent, phone, 'first')];
    const [anothers, second] = [await weigh(agent, newPhone()), await weigh(agent, phone)];
    const [code = ''] = await codesFor(first.id);
    await expect(agent.api.sellWalkIn({ binId: first.id, code })).rejects.toMatchObject(
      refused('binNotFound'),
    );
    expect(await cart.emitted(WalkInCodeEnded)).toContainEqual({ binId: first.id });
    expect((await weigh(agent, phone, 'first')).id).toBe(second.id);
    const waiting = async ({ api }: User) => (await api.pending({})).items.map(({ id }) => id).sort();
    expect(await waiting(agent)).toEqual([anothers.id, second.id].sort());
    expect(await waiting(other)).toEqual([elsewhere.id]);
  });

  test("replaces the weighing that it names, unless that is sold or another agent's", async () => {
    const agent = await newAgent();
    const replace = (replacesBinId: string, { api } = agent) =>
      api.weighWalkIn({ commandId: newId(), phone: null, weighed, replacesBinId });
    const { id: binId } = await replace((await weigh(agent, newPhone())).id);
    expect((await agent.api.pending({})).items).toMatchObject([{ id: binId }]);
    await expect(replace(binId, await newAgent())).rejects.toMatchObject(refused('notYours'));
    await agent.api.sellWalkIn({ binId, code: null });
    await expect(replace(binId)).rejects.toMatchObject(refused('isSold'));
  });

  test('says that its code is unsent until the latest send has left, and the first SMS still buys', async () => {
    const agent = await newAgent();
    const { id: binId, walkIn } = await weigh(agent, newPhone());
    world.clock.advance(1000);
    await agent.api.resendWalkInCode({ binId });
    const states = [walkIn?.code];
    const sends = (await cart.emitted(WalkInCodeIssued)).filter((event) => event.binId === binId);
    for (const expiresAt of sends.map((send) => send.expiresAt).sort()) {
      await world.publish(WalkInCodeSent, { binId, expiresAt });
      await world.settled();
      states.push((await agent.api.bin({ binId })).walkIn?.code);
    }
    expect(states).toEqual(['unsent', 'unsent', 'sent']);
    const [code = ''] = await codesFor(binId);
    expect((await agent.api.sellWalkIn({ binId, code })).status).toBe('sold');
  });

  test('counts guesses made at once, and a repeated one only once, and is discarded at the last', async () => {
    const [agent, other] = [await newAgent(), await newAgent()];
    await world.settled();
    const { id: binId } = await weigh(agent, newPhone());
    const [code = ''] = await codesFor(binId);
    const wrong = code === '000000' ? '000001' : '000000';
    const guess = (commandId: string) =>
      agent.api.sellWalkIn({ binId, commandId, code: wrong }).catch(({ reason }) => reason);
    const first = { code: 'cart.codeWrong', params: { triesLeft: MOST_WRONG_TRIES - 1 } };
    expect([await guess('same'), await guess('same')]).toEqual([first, first]);
    const answers = await twenty((n) => guess(`guess ${n}`));
    expect(answers.filter(({ code }) => code === 'cart.codeWrong')).toHaveLength(MOST_WRONG_TRIES - 2);
    await expect(agent.api.sellWalkIn({ binId, code })).rejects.toMatchObject(refused('codeTriesSpent'));
    expect((await agent.api.pending({})).items).toEqual([]);
    await expect(agent.api.bin({ binId })).rejects.toMatchObject(refused('binNotFound'));
    await expect(other.api.sellWalkIn({ binId, code })).rejects.toMatchObject(refused('binNotFound'));
  });

  test("is refused for the agent's own numbers, and for one abroad", async () => {
    const [agent, shop, own] = [person(), newPhone(), newPhone()];
    const names = { username: 'musa', email: 'musa@example.com', firstName: 'Musa', lastName: 'Bello' };
    const rest = { phone: own, phoneProved: false, language: 'en', staff: null } as const;
    await world.publish(UserChanged, { user: { id: agent.id, version: 1, ...names, ...rest } });
    await publishAgent(agent.id, { phone: shop });
    await world.settled();
    await expect(weigh(agent, shop)).rejects.toMatchObject(refused('ownPhone'));
    await expect(weigh(agent, own)).rejects.toMatchObject(refused('ownPhone'));
    await expect(weigh(agent, '+447400123456')).rejects.toMatchObject(refused('phoneAbroad'));
  });

  test('cannot be used to flood a phone, nor to shut it out of other agents', async () => {
    const [agent, phone] = [await newAgent(), newPhone()];
    for (let n = 0; n < MOST_TO_ONE_PHONE; n++) await weigh(agent, phone);
    await expect(weigh(agent, phone)).rejects.toMatchObject(refused('tooManyWalkIns'));
    expect((await weigh(await newAgent(), phone)).status).toBe('validated');
  });

  test('is discarded by its agent alone, and only before it is sold', async () => {
    const agent = await newAgent();
    const { id: binId } = await weigh(agent, null);
    await expect(person().api.discardWalkIn({ binId })).rejects.toMatchObject(refused('notYours'));
    await twenty(() => agent.api.discardWalkIn({ binId }));
    expect((await agent.api.pending({})).items).toEqual([]);
    await expect(agent.api.discardWalkIn(await buy(agent, newPhone()))).rejects.toMatchObject(
      refused('isSold'),
    );
  });
});

describe('the history of a phone', () => {
  test('goes to whoever proves it and gives one receipt number, once', async () => {
    const [agent, user, nextOwner, phone] = [await newAgent(), person(), person(), newPhone()];
    const [first, second] = [await buy(agent, phone), await buy(await newAgent(), phone)];
    const anothers = await buy(agent, newPhone());
    await weigh(agent, phone);
    await expect(claim(user, phone, first.number, nextOwner)).rejects.toMatchObject(
      refused('phoneNotProved'),
    );
    await expect(claim(user, phone, anothers.number)).rejects.toMatchObject(refused('numberUnknown'));

    expect(await claim(user, phone, first.number.toLowerCase().replace('-', ' '))).toEqual({ count: 2 });
    expect(await claim(user, phone, second.number)).toEqual({ count: 0 });
    await expect(claim(nextOwner, phone, first.number)).rejects.toMatchObject(refused('numberUnknown'));

    await agent.api.deliver({ binIds: [first.binId] });
    expect((await user.api.sellHistory({})).items.map(({ id }) => id)).toEqual([second.binId, first.binId]);
    expect(JSON.stringify(await agent.api.bin(first))).not.toContain(user.id);
  });

  test('cannot be had by guessing, from one account or from many', async () => {
    const [user, phone] = [person(), newPhone()];
    const { number } = await buy(await newAgent(), phone);
    const answers = await twenty(() => claim(person(), phone, 'AAAA-AAAA').catch(({ code }) => code));
    expect(answers.filter((code) => code === 'cart.numberUnknown')).toHaveLength(MOST_WRONG_NUMBERS);
    await expect(claim(user, phone, number)).rejects.toMatchObject(refused('tooManyClaims'));
    world.clock.advance(HOUR_MS);
    expect(await claim(user, phone, number)).toEqual({ count: 1 });
  });

  test('loses its phone when its claimant is erased, and cannot be claimed again', async () => {
    const [agent, user, phone] = [await newAgent(), person(), newPhone()];
    const { binId, number } = await buy(agent, phone);
    const texts = async () =>
      [...(await cart.emitted(WalkInCodeIssued)), ...(await cart.emitted(WalkInReceiptIssued))].filter(
        (event) => event.binId === binId,
      );
    await claim(user, phone, number);
    expect(await texts()).toHaveLength(2);
    await world.publish(UserErased, { userId: user.id });
    await world.settled();

    expect(await texts()).toEqual([]);
    expect(await stored('bins', { _id: binId })).not.toMatch(/sealed|ingerprint/);
    expect(await agent.api.bin({ binId })).toMatchObject({ totalKobo: 205_000, seller: { phone: null } });
    await expect(claim(person(), phone, number)).rejects.toMatchObject(refused('numberUnknown'));
    const later = await buy(agent, phone);
    await expect(claim(user, phone, later.number)).rejects.toMatchObject(refused('common.signInRequired'));
  });
});

describe('a receipt', () => {
  test('opens to a stranger with its own key only, names nobody, and follows the sale', async () => {
    const pair = await newPair();
    const [binId, otherId] = [await sold(pair), await sold(pair)];
    const { number, key, account } = await pair.seller.api.receipt({ binId });
    expect(account).toEqual({ bankName: 'GTBank', lastDigits: '6785' });
    expect(await pair.agent.api.receipt({ binId })).toMatchObject({ key, account: null });
    await expect(person().api.receipt({ binId })).rejects.toMatchObject(refused('notYours'));
    const unsold = { binId: await validated(pair) };
    await expect(pair.seller.api.receipt(unsold)).rejects.toMatchObject(refused('receiptNotFound'));

    const check = (given = key) => cart.as(null).checkReceipt({ number, key: given });
    const other = await pair.seller.api.receipt({ binId: otherId });
    for (const wrong of [other.key, number, binId, key.slice(1), 'é'.repeat(key.length)]) {
      await expect(check(wrong)).rejects.toMatchObject(refused('receiptNotFound'));
    }
    const rest = { soldAt: expect.any(String), lines: [expect.objectContaining({ productId: 'pet' })] };
    expect(await check()).toEqual({
      number,
      status: 'unpaid',
      money: expect.objectContaining({ status: 'on_its_way', owedKobo: 250_000, account: null }),
      weightGrams: 10_000,
      totalKobo: 250_000,
      ...rest,
    });

    await publishDue(pair.seller.id, binId, 'sale', 'paid');
    await expect.poll(check).toMatchObject({ status: 'paid' });
    await staff().api.voidSale({ binId, reason: 'Invented', dues: payAll });
    expect(await check()).toMatchObject({ status: 'voided' });
  });

  test('is in the statement of its day in Lagos, on whatever page', async () => {
    const pair = await newPair();
    const day = lagosDay(addMs(world.clock.now(), 2 * DAY_MS));
    for (const hours of [-0.5, 0.5, 23.5, 24.5]) {
      world.clock.advance(msBetween(world.clock.now(), addMs(startOfLagosDay(day), hours * HOUR_MS)));
      await sold(pair, { pet: (hours + 1) * 1000 }, 'cash');
    }
    async function weights(days: { from?: string; to?: string }) {
      const found = [];
      const rows = everyItem((cursor) => pair.seller.api.statement({ ...days, cursor, limit: 1 }));
      for await (const { weightGrams } of rows) found.push(weightGrams);
      return found;
    }
    expect(await weights({ from: day, to: day })).toEqual([24_500, 1500]);
    expect(await weights({ to: day })).toEqual([24_500, 1500, 500]);
    expect(await weights({ from: day, to: '9999-12-31' })).toEqual([25_500, 24_500, 1500]);
  });
});
