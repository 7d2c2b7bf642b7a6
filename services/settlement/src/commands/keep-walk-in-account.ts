import type { Caller } from '@tunlo/contracts/caller';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import type { AccountProof, walkInAccount } from '@tunlo/contracts/settlement/walk-ins';
import { newId } from '@tunlo/service-kit/ids';
import type { Limit } from '@tunlo/service-kit/throttle';
import { waitBriefly } from '@tunlo/service-kit/wait';
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS } from '@tunlo/units/time';
import type * as z from 'zod';
import { inBooks } from '../books/keep-books.ts';
import { payeeFingerprint, walkInIdOf } from '../books/walk-ins.ts';
import type { Context } from '../context.ts';
import { ownersOf } from '../queries/walk-in-accounts.ts';
import { type Account, holderOf, sealedAway } from '../store/accounts.ts';
import { accountFingerprint, askBank, bankNamed } from './accounts.ts';
import { requirePayoutsOpen, walkInTransferTerms } from './reserve-room.ts';

/** An account that no sale follows is deleted after this long. */
const KEPT_UNUSED_MS = 7 * DAY_MS;
const PROOF_LIFE_MS = 5 * MINUTE_MS;

/** As many as the weighings that cart allows an agent. */
const lookups: Limit = {
  name: 'walk-in-lookups',
  most: 120,
  windowMs: HOUR_MS,
  refuse: () => refuse('tooManyLookups'),
};

type Given = z.output<typeof walkInAccount>;

async function requireNotAgents({ store }: Context, agent: Caller, fingerprint: string): Promise<void> {
  if (await store.accounts.withFingerprint(agent.userId, fingerprint))
    throw refuse('agentsOwnAccount').at('accountNumber');
}

async function keptBefore(
  context: Context,
  accountId: string,
  phoneFingerprint: string,
  agent: Caller,
): Promise<Account> {
  const account = await context.store.accounts.get(accountId);
  if (account?.phoneFingerprint !== phoneFingerprint) throw refuse('keptAccountGone');
  await requireNotAgents(context, agent, account.fingerprint);
  return account;
}

async function keepTyped(
  context: Context,
  { bank: typedBank, accountNumber }: Extract<Given, { kind: 'typed' }>,
  phoneFingerprint: string,
  agent: Caller,
): Promise<Account> {
  const { store, sealer } = context;
  const bank = await bankNamed(context, typedBank);
  const fingerprint = accountFingerprint(context, bank, accountNumber);
  await requireNotAgents(context, agent, fingerprint);
  // The holder's name is the seller's only check on what the agent typed.
  const { accountName } = await askBank(context, bank, accountNumber, agent, lookups);
  if (!accountName) throw refuse('holderUnknown');

  return inBooks(context, async (books): Promise<Account> => {
    await books.party(agent.userId);
    const payeeId = await walkInIdOf(books, phoneFingerprint);
    await books.party(payeeId);
    const same = await store.accounts.withFingerprint(payeeId, fingerprint);
    const named: Account = {
      ...(same ?? { id: newId(), version: 1, preferred: false, deleted: false, createdAt: books.now }),
      userId: payeeId,
      phoneFingerprint,
      fingerprint,
      bankCode: bank.code,
      bankName: bank.name,
      accountName,
      sealedNumber: sealer.seal(accountNumber),
      lastDigits: accountNumber.slice(-4),
    };
    const soonest = addMs(books.now, KEPT_UNUSED_MS);
    const account = sealedAway(
      sealer,
      named,
      same?.scrubAt && same.scrubAt > soonest ? same.scrubAt : soonest,
    );
    await store.accounts.save([account]);
    return account;
  });
}

export async function keepWalkInAccount(
  context: Context,
  given: Given,
  agent: Caller,
): Promise<{ sealedProof: string }> {
  const { store, sealer, clock } = context;
  const isAgent = await waitBriefly(async () => (await store.parties.get(agent.userId))?.agent ?? null);
  if (!isAgent) throw refuseCommonly('forbidden');
  const terms = await walkInTransferTerms(context, agent.userId);
  if (!terms) throw refuse('noWalkInTransfers');
  await requirePayoutsOpen(context);

  const phoneFingerprint = payeeFingerprint(context, given.phone);
  const account = await (given.kind === 'kept'
    ? keptBefore(context, given.accountId, phoneFingerprint, agent)
    : keepTyped(context, given, phoneFingerprint, agent));
  const proof: AccountProof = {
    ...terms,
    agentId: agent.userId,
    phone: given.phone,
    accountId: account.id,
    bankName: account.bankName,
    lastDigits: account.lastDigits,
    holder: holderOf(sealer, account).accountName,
    ownerIds: await ownersOf(context, account),
    expiresAt: addMs(clock.now(), PROOF_LIFE_MS),
  };
  return { sealedProof: sealer.seal(JSON.stringify(proof)) };
}
