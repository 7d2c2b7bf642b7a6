import { randomUUID } from 'node:crypto';
import type { BinView } from '@tunlo/contracts/cart/views';
import type { DueView } from '@tunlo/contracts/settlement/dues';
import { waitBriefly } from '@tunlo/service-kit/wait';
import { type Market, openMarket } from '../../support/market.ts';
import { addAccount, type Person, register, signIn } from '../../support/people.ts';
import { callSandbox } from '../provider.ts';
import type { Stack } from '../stack.ts';

const PATIENCE_MS = 60_000;

/** What the steps that fill the marketplace share. */
export type Context = {
  stack: Stack;
  market: Market;
  operator: Person;
  /** Everyone who can still sign in. */
  people: Person[];
  walkInCodes: Record<string, string>;
};

export async function until<T>(what: string, read: () => Promise<T | null | undefined | false>): Promise<T> {
  const found = await waitBriefly(async () => (await read()) || null, PATIENCE_MS);
  if (!found) throw new Error(`Waited in vain for ${what}.`);
  return found;
}

export async function newStaff(stack: Stack, role: 'operator' | 'clerk'): Promise<Person> {
  const { username, password } = await register(stack.url, { username: role });
  await stack.tunlo('appoint', username, '--as', role);
  return signIn(stack.url, username, password);
}

export async function openContext(stack: Stack): Promise<Context> {
  const operator = await newStaff(stack, 'operator');
  return { stack, market: openMarket(stack.url), operator, people: [operator], walkInCodes: {} };
}

export async function newUser({ stack, people }: Context, username: string): Promise<Person> {
  const person = await register(stack.url, { username });
  people.push(person);
  return person;
}

export async function newSeller(context: Context, username: string): Promise<Person> {
  const person = await newUser(context, username);
  await addAccount(person);
  return person;
}

/** The six digits of the first SMS with any that `send` brings to the phone. */
export async function codeSent(
  { market }: Context,
  phone: string,
  send: () => Promise<unknown>,
): Promise<string> {
  const earlier = (await market.sandbox.messages(phone)).length;
  await send();
  return until(`a code for ${phone}`, async () => {
    const fresh = (await market.sandbox.messages(phone)).toReversed().slice(earlier);
    return fresh.map(({ text }) => /\b\d{6}\b/.exec(text)?.[0]).find(Boolean);
  });
}

/** Waits until a sale has a due in this state: a status, or a reason such as `overLimit`. */
export function dueOf(
  { operator }: Context,
  { id }: Pick<BinView, 'id'>,
  state: string,
  kind = 'sale',
): Promise<DueView> {
  return until(`the ${kind} due of ${id} to be ${state}`, async () => {
    const { dues } = await operator.api.operator.money.moneyOfSale.query({ binId: id });
    return dues.find(
      (due) => due.kind === kind && (due.status === state || due.reason?.code === `settlement.why.${state}`),
    );
  });
}

/** A transfer that is made at the provider, behind the books' back. */
export async function transferOutside(
  { stack }: Context,
  reference = `tunlo-${randomUUID().replaceAll('-', '')}-1`,
): Promise<string> {
  const account = { type: 'nuban', name: 'A Stranger', account_number: '0123456789', bank_code: '058' };
  const { data } = await callSandbox<{ data: { recipient_code: string } }>(
    stack,
    'POST /transferrecipient',
    account,
  );
  const transfer = { source: 'balance', amount: 123_00, recipient: data.recipient_code, reference };
  await callSandbox(stack, 'POST /transfer', transfer);
  return reference;
}
