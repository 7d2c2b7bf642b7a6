import { refuse } from '@tunlo/contracts/auth/refusals';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { expect, test, vi } from 'vitest';
import type { Services } from '../services.ts';
import { eraseAccount } from './erase-account.ts';

type Answer = () => Promise<unknown>;

const eraseBy = '2026-01-01T00:00:30.000Z';
const down = () => Promise.reject(refuseCommonly('unavailable'));
const noGoods = async () => ({ obstacles: [], eraseBy });
const noMoney = async () => ({ outstanding: false, amountKobo: 0 });

function eraseWith(cart: Answer, settlement: Answer, auth: Answer = async () => null) {
  const [beginClosing, endClosing, erase] = [vi.fn(cart), vi.fn(async () => null), vi.fn(auth)];
  const services = {
    auth: { erase },
    cart: { beginClosing, endClosing },
    settlement: { outstanding: settlement },
  };
  const reply = eraseAccount(services as unknown as Services, { password: 'typed' });
  return { beginClosing, endClosing, erase, reply };
}

test('an account with nothing outstanding is erased while it is still closed', async () => {
  const { erase, endClosing, reply } = eraseWith(noGoods, noMoney);
  await reply;
  expect(erase).toHaveBeenCalledWith({ password: 'typed', eraseBy });
  expect(endClosing).not.toHaveBeenCalled();
});

test.each([
  ['cart is down', down, noMoney, { code: 'auth.erasureUnchecked' }],
  ['settlement is down', noGoods, down, { code: 'auth.erasureUnchecked' }],
  ['goods are out', async () => ({ obstacles: [{ code: 'cart.reason' }] }), noMoney, { code: 'cart.reason' }],
  [
    'money is owed',
    noGoods,
    async () => ({ outstanding: true, amountKobo: 250 }),
    { code: 'auth.moneyOwed', params: { amountKobo: 250 } },
  ],
  [
    'a charge is unmet',
    noGoods,
    async () => ({ outstanding: true, amountKobo: 0, chargedKobo: 300 }),
    { code: 'auth.chargeOwed', params: { chargedKobo: 300 } },
  ],
  [
    'too little is owed to be sent',
    noGoods,
    async () => ({ outstanding: true, amountKobo: 250, tooSmall: true }),
    { code: 'auth.moneyTooSmall' },
  ],
])('nothing is erased, and the closing is ended, while %s', async (_name, cart, settlement, reason) => {
  const { erase, beginClosing, endClosing, reply } = eraseWith(cart, settlement);
  await expect(reply).rejects.toMatchObject({ reason });
  expect(erase).not.toHaveBeenCalled();
  expect(endClosing.mock.calls).toEqual(beginClosing.mock.calls);
});

test.each([
  ['ends when auth refuses', refuse('wrongPassword'), 1],
  ['stays when auth does not answer', refuseCommonly('unavailable'), 0],
  ['stays when auth fails', new Error('Fault'), 0],
])('the closing %s', async (_name, error, times) => {
  const { endClosing, reply } = eraseWith(noGoods, noMoney, () => Promise.reject(error));
  await expect(reply).rejects.toBe(error);
  expect(endClosing).toHaveBeenCalledTimes(times);
});
