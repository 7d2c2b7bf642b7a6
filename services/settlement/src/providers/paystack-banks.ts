import type { ListedBank } from '@tunlo/nigeria/banks';
import * as z from 'zod';
import { type PaystackHttp, rowsOf } from './paystack-http.ts';
import { ProviderUnavailable } from './provider.ts';

const MOST_PAGES = 50;

const openBank = z.object({
  name: z.string().trim().min(1),
  code: z.string().trim().min(1),
  active: z.literal(true).nullish(),
  is_deleted: z.literal(false).nullish(),
});

export async function listBanks(http: PaystackHttp): Promise<ListedBank[]> {
  const listed: ListedBank[] = [];
  let next: string | null | undefined;
  for (let page = 0; page < MOST_PAGES; page += 1) {
    const query = { country: 'nigeria', use_cursor: 'true', perPage: '100', ...(next && { next }) };
    const answer = await http.get('/bank', query);
    listed.push(...rowsOf(answer, openBank).map(({ name, code }) => ({ name, code })));
    next = answer.meta?.next;
    if (!next) break;
  }
  if (next || listed.length === 0)
    throw new ProviderUnavailable("Paystack's list of banks is endless or empty");
  return listed;
}
