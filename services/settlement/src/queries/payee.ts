import type { PageRequest } from '@tunlo/contracts/page';
import type { BankAccount } from '@tunlo/contracts/settlement/accounts';
import type {
  AgentMoney,
  Earnings,
  Limit,
  MyDues,
  MyEarnings,
  Outstanding,
} from '@tunlo/contracts/settlement/dues';
import { sumOf } from '@tunlo/units/money';
import type { Context } from '../context.ts';
import { grantedKobo, limitKobo, newParty, type Party } from '../domain/party.ts';
import { sureRoomKobo, unreservedRoom } from '../domain/walk-in-room.ts';
import type { Account } from '../store/accounts.ts';
import type { PayeeFilter } from '../store/dues.ts';
import { dueViewPage } from './due-views.ts';

export function accountView({ sealer }: Context, account: Account): BankAccount {
  const { id, userId, accountName, bankName, preferred, createdAt } = account;
  return {
    id,
    userId,
    accountName,
    accountNumber: sealer.open(account.sealedNumber),
    bankName,
    preferred,
    createdAt,
  };
}

export async function accountsOf(context: Context, userId: string): Promise<BankAccount[]> {
  return (await context.store.accounts.of(userId)).map((account) => accountView(context, account));
}

export async function duesOf(
  context: Context,
  userId: string,
  { cursor, limit, ...filter }: PageRequest & PayeeFilter,
): Promise<MyDues> {
  const { dues } = context.store;
  const [page, totals] = await Promise.all([
    dues.pageOfPayee(userId, filter, { cursor, limit }),
    cursor ? undefined : dues.totalsOfPayee(userId, filter),
  ]);
  return { ...(await dueViewPage(context, page, 'payee')), totals };
}

function earningsIn({ awaitingReceiptKobo, owedKobo, heldKobo, paidKobo, charges = [] }: Party): Earnings {
  const chargedKobo = sumOf(charges, (charge) => charge.owedKobo);
  return { awaitingReceiptKobo, owedKobo, heldKobo, paidKobo, ...(chargedKobo > 0 && { chargedKobo }) };
}

export async function earningsOf({ store }: Context, userId: string): Promise<Earnings> {
  return earningsIn((await store.parties.get(userId)) ?? newParty(userId));
}

export async function myEarnings(context: Context, userId: string): Promise<MyEarnings> {
  const earnings = await earningsOf(context, userId);
  const { owedKobo, awaitingReceiptKobo, chargedKobo = 0 } = earnings;
  return { ...earnings, toComeKobo: Math.max(0, owedKobo + awaitingReceiptKobo - chargedKobo) };
}

/** Its room is what one more transfer could count on. */
export async function limitOf({ store, rules: { limits }, clock }: Context, agentId: string): Promise<Limit> {
  const agent = (await store.parties.get(agentId)) ?? newParty(agentId);
  return {
    limitKobo: limitKobo(agent, limits),
    exposureKobo: agent.exposureKobo,
    roomKobo: sureRoomKobo(agent, await store.dues.queuedUnder(agentId), limits, clock.now()),
  };
}

export async function outstandingOf(context: Context, userId: string): Promise<Outstanding> {
  const { owedKobo, awaitingReceiptKobo, chargedKobo } = await earningsOf(context, userId);
  const amountKobo = owedKobo + awaitingReceiptKobo;
  const tooSmall = amountKobo > 0 && amountKobo < context.rules.minimumKobo;
  if (chargedKobo) return { outstanding: true, amountKobo, tooSmall, chargedKobo };
  return { outstanding: amountKobo > 0, amountKobo, tooSmall };
}

/** In the order asked. Someone with no dealings yet stands at nothing. */
export async function partiesOf({ store }: Context, ids: readonly string[]): Promise<Party[]> {
  const known = new Map((await store.parties.byIds(ids)).map((party) => [party.id, party]));
  return ids.map((id) => known.get(id) ?? newParty(id));
}

export function agentMoney({ rules }: Context, agent: Party): AgentMoney {
  const { id: agentId, ownLimitKobo, exposureKobo } = agent;
  return {
    agentId,
    ownLimitKobo,
    exposureKobo,
    limitKobo: limitKobo(agent, rules.limits),
    unapprovedLimitKobo: grantedKobo(agent, rules.limits) - limitKobo(agent, rules.limits),
    ...earningsIn(agent),
  };
}

export async function wouldHold(
  context: Context,
  input: { agentIds: string[]; amountKobo: number },
): Promise<string[]> {
  // With an empty bin there is no amount yet, and an agent with no room at all is still worth a warning.
  const amountKobo = Math.max(1, input.amountKobo);
  const agents = await partiesOf(context, input.agentIds);
  const roomKobo = (agent: Party): number =>
    unreservedRoom(agent, context.rules.limits, context.clock.now()).kobo;
  return agents.filter((agent) => amountKobo > roomKobo(agent)).map(({ id }) => id);
}
