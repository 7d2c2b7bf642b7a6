import { skipToken, useQuery } from '@tanstack/react-query';
import { parseAccountNumber } from '@tunlo/nigeria/account-number';
import { errorResponseOf } from './errors.ts';
import { trpc } from './trpc.ts';

export type Lookup =
  | { status: 'incomplete' | 'asking' | 'unanswered' }
  | { status: 'found'; accountName: string }
  | { status: 'refused'; message: string };

/** Asks the bank whose account it is, as soon as there is a bank and a whole number. */
export function useAccountLookup(bank: string, typedNumber: string): Lookup {
  const { client } = trpc.useUtils();
  const number = parseAccountNumber(typedNumber);
  const account = bank !== '' && number.ok ? { bank, accountNumber: number.value } : null;
  const { data, error } = useQuery({
    queryKey: ['account-lookup', account],
    queryFn: account ? () => client.payment.lookUpAccount.mutate(account) : skipToken,
    // Look-ups are rationed, so nothing that refreshes the screen may ask again.
    staleTime: 'static',
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: 0,
    retry: false,
  });
  if (!account) return { status: 'incomplete' };
  if (data?.accountName) return { status: 'found', accountName: data.accountName };
  if (error && errorResponseOf(error)?.refusal && errorResponseOf(error)?.status !== 503)
    return { status: 'refused', message: error.message };
  return { status: data || error ? 'unanswered' : 'asking' };
}
