import type { ListedBank } from '@tunlo/nigeria/banks';
import * as z from 'zod';
import { dataOf, type PaystackHttp } from './paystack-http.ts';
import { ProviderUnavailable } from './provider.ts';

const MOST_PAGES = 50;

const openBank = z.object({
  name: z.string().trim().min(1),
  code: z.string().trim().min(1),
  active: z.literal(true).nullish(),
  is_deleted: z.literal(false).nullish(),
});

/** A closed bank, or a row in an unknown shape, is left out and loses no other. */
function openBanksIn(rows: readonly unknown[]): ListedBank[] {
  return rows.flatMap((row: unknown): ListedBank[] => {
    const { data } = openBank.safeParse(row);
    return data ? [{ name: data.name, code: data.code }] : [];
  });
}

export async function listBanks(http: PaystackHttp): Promise<ListedBank[]> {
  const listed: ListedBank[] = [];
  let next: string | null | undefined;
  for (let page = 0; page < MOST_PAGES; page += 1) {
    const query = { country: 'nigeria', use_cursor: 'true', perPage: '100', ...(next && { next }) };
    const answer = await http.get('/bank', query);
    listed.push(...openBanksIn(dataOf(answer, z.array(z.unknown()))));
    next = answer.meta?.next;
    if (!next) break;
  }
  if (next || listed.length === 0)
    throw new ProviderUnavailable("Paystack's list of banks is endless or empty");
  return listed;
}
