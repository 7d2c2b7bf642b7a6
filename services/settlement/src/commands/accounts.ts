import type { Caller } from '@tunlo/contracts/caller';
import { refuseCommonly, refuseFields } from '@tunlo/contracts/refusal';
import type { AccountLookup, BankAccount } from '@tunlo/contracts/settlement/accounts';
import { BankAccountChanged } from '@tunlo/contracts/settlement/events';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { failsCheckDigit } from '@tunlo/nigeria/account-number';
import { type Bank, parseBank } from '@tunlo/nigeria/banks';
import { newId } from '@tunlo/service-kit/ids';
import type { Limit } from '@tunlo/service-kit/throttle';
import { HOUR_MS } from '@tunlo/units/time';
import type { Books } from '../books/books.ts';
import { inBooks } from '../books/keep-books.ts';
import { type Context, PAYOUTS_JOB } from '../context.ts';
import { answerOrFailure, KeyRefused, ProviderUnavailable } from '../providers/provider.ts';
import { accountsOf, accountView } from '../queries/payee.ts';
import { type Account, MAX_ACCOUNTS } from '../store/accounts.ts';
import { watched } from './note-outages.ts';

/** A look-up gives a stranger's name for any number, so it is rationed. */
const lookups: Limit = {
  name: 'lookups',
  most: 60,
  windowMs: HOUR_MS,
  refuse: () => refuse('tooManyLookups'),
};

/** Paystack does not list it, but takes it from a test key with no quota. */
const TEST_BANK: Bank = { code: '001', name: 'Test Bank', hasCheckDigit: false };

type AtBank = { bank: string; accountNumber: string };

/** A built-in bank needs no list, so most people never wait for the provider's. */
export async function bankNamed(context: Context, typed: string): Promise<Bank> {
  const builtIn = parseBank(typed, context.provider.gateway?.isTest ? [TEST_BANK] : []);
  const bank = builtIn.ok ? builtIn : parseBank(typed, await context.banks());
  if (bank.ok) return bank.value;
  throw refuseFields({ bank: [bank.problem] });
}

export function accountFingerprint({ sealer }: Context, bank: Bank, accountNumber: string): string {
  return sealer.fingerprint(`${bank.code}/${accountNumber}`);
}

export async function askBank(
  context: Context,
  bank: Bank,
  accountNumber: string,
  caller: Caller,
  limit: Limit = lookups,
): Promise<AccountLookup> {
  const { throttle, provider, log } = context;
  await throttle.spend(limit, caller.userId);
  const asking = provider.gateway?.holderOf({ bankCode: bank.code, accountNumber });
  const answer = asking && (await answerOrFailure(watched(context, asking), log));
  // A bank that is away for a moment holds no one up. Under a wrong key, every account would go unchecked.
  if (answer instanceof KeyRefused) throw refuse('cannotCheckAccounts');
  const holder = answer instanceof ProviderUnavailable ? undefined : answer;
  if (holder?.found === false) throw refuse('accountNotAtBank').at('accountNumber');
  return { accountName: holder?.accountName ?? null, doubtful: failsCheckDigit(bank, accountNumber) };
}

export async function lookUpAccount(
  context: Context,
  { bank, accountNumber }: AtBank,
  caller: Caller,
): Promise<AccountLookup> {
  return askBank(context, await bankNamed(context, bank), accountNumber, caller);
}

async function saveAccounts(
  books: Books,
  { userId, byCodeAt }: Caller,
  changed: readonly Account[],
): Promise<void> {
  const { context, transaction, now } = books;
  await books.party(userId);
  const accounts = changed.map((account) => ({
    ...account,
    version: account.version + 1,
    preferredByCodeAt: (account.preferred && byCodeAt) || null,
  }));
  await context.store.accounts.save(accounts);
  for (const account of accounts) transaction.emit(BankAccountChanged, { account });
  transaction.invalidate('payment', [userId]);
  if ((await context.store.dues.reviewWaiting(userId, now)) > 0)
    transaction.afterCommit(() => context.wake(PAYOUTS_JOB));
}

export async function addAccount(
  context: Context,
  input: AtBank & { accountName: string },
  caller: Caller,
): Promise<BankAccount> {
  const { store, sealer } = context;
  const { userId } = caller;
  const bank = await bankNamed(context, input.bank);
  await askBank(context, bank, input.accountNumber, caller);
  const fingerprint = accountFingerprint(context, bank, input.accountNumber);
  const saved = await inBooks(context, async (books): Promise<Account> => {
    if (await context.isErased(userId)) throw refuseCommonly('signInRequired');
    const same = await store.accounts.withFingerprint(userId, fingerprint);
    if (same && !same.deleted) return same;
    const others = await store.accounts.of(userId);
    if (others.length >= MAX_ACCOUNTS) throw refuse('tooManyAccounts', { max: MAX_ACCOUNTS });
    const account: Account = {
      // One that was deleted comes back as itself, so that its waiting dues and its new ones go together.
      id: same?.id ?? newId(),
      version: same?.version ?? 0,
      userId,
      bankCode: bank.code,
      bankName: bank.name,
      accountName: input.accountName,
      sealedNumber: sealer.seal(input.accountNumber),
      fingerprint,
      lastDigits: input.accountNumber.slice(-4),
      preferred: others.length === 0,
      deleted: false,
      createdAt: books.now,
    };
    await saveAccounts(books, caller, [account]);
    return account;
  });
  return accountView(context, saved);
}

async function changeAccounts(
  context: Context,
  accountId: string,
  caller: Caller,
  change: (account: Account, others: Account[]) => Account[],
): Promise<BankAccount[]> {
  const { userId } = caller;
  await inBooks(context, async (books) => {
    const account = await context.store.accounts.get(accountId);
    if (account?.userId !== userId) throw refuse('accountNotFound');
    const others = (await context.store.accounts.of(userId)).filter(({ id }) => id !== accountId);
    const changed = change(account, others);
    if (changed.length > 0) await saveAccounts(books, caller, changed);
  });
  return accountsOf(context, userId);
}

export function preferAccount(
  context: Context,
  input: { accountId: string },
  caller: Caller,
): Promise<BankAccount[]> {
  return changeAccounts(context, input.accountId, caller, (account, others) => {
    if (account.deleted) throw refuse('accountNotFound');
    if (account.preferred) return [];
    const former = others.filter(({ preferred }) => preferred);
    return [...former.map((other) => ({ ...other, preferred: false })), { ...account, preferred: true }];
  });
}

/** If it was the preferred one, the newest of the rest takes its place. */
export function deleteAccount(
  context: Context,
  input: { accountId: string },
  caller: Caller,
): Promise<BankAccount[]> {
  return changeAccounts(context, input.accountId, caller, (account, [newest]) => {
    if (account.deleted) return [];
    const heir = account.preferred && newest ? [{ ...newest, preferred: true }] : [];
    return [{ ...account, deleted: true, preferred: false }, ...heir];
  });
}
