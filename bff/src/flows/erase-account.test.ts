import { refuseCommonly } from '@tunlo/contracts/refusal';
import { expect, test, vi } from 'vitest';
import type { Services } from '../services.ts';
import { eraseAccount } from './erase-account.ts';

const down = () => Promise.reject(refuseCommonly('unavailable'));
const noGoods = async () => [];
const noMoney = async () => ({ outstanding: false, amountKobo: 0 });

function eraseWith(cart: () => Promise<unknown>, settlement: () => Promise<unknown>) {
  const erase = vi.fn(async () => null);
  const services = { auth: { erase }, cart: { outstanding: cart }, settlement: { outstanding: settlement } };
  return { erase, reply: eraseAccount(services as unknown as Services, { password: 'typed' }) };
}

test('an account with nothing outstanding is erased', async () => {
  const { erase, reply } = eraseWith(noGoods, noMoney);
  await reply;
  expect(erase).toHaveBeenCalledWith({ password: 'typed' });
});

test.each([
  ['cart is down', down, noMoney, { code: 'auth.erasureUnchecked' }],
  ['settlement is down', noGoods, down, { code: 'auth.erasureUnchecked' }],
  ['goods are out', async () => [{ code: 'cart.reason' }], noMoney, { code: 'cart.reason' }],
  [
    'money is owed',
    noGoods,
    async () => ({ outstanding: true, amountKobo: 250 }),
    { code: 'auth.moneyOwed', params: { amountKobo: 250 } },
  ],
  [
    'too little is owed to be sent',
    noGoods,
    async () => ({ outstanding: true, amountKobo: 250, tooSmall: true }),
    { code: 'auth.moneyTooSmall' },
  ],
])('nothing is erased while %s', async (_name, cart, settlement, reason) => {
  const { erase, reply } = eraseWith(cart, settlement);
  await expect(reply).rejects.toMatchObject({ reason });
  expect(erase).not.toHaveBeenCalled();
});
