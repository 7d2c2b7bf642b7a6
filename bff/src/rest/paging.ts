import { MAX_PAGE_SIZE, type Page, type PageRequest } from '@tunlo/contracts/page';
import { refuseFields } from '@tunlo/contracts/refusal';
import * as z from 'zod';
import { numeric, optional } from './typed.ts';

const DEFAULT_PAGE_SIZE = 100;

export const pageQuery = z.object({
  limit: optional(numeric(z.int().min(1).max(MAX_PAGE_SIZE))).describe(
    `Rows in a page: ${DEFAULT_PAGE_SIZE} unless given.`,
  ),
  cursor: optional(z.string().max(300)).describe('From the `Link` header of the page before.'),
});

export function pageRequest({ limit = DEFAULT_PAGE_SIZE, cursor }: z.output<typeof pageQuery>): PageRequest {
  return { limit, cursor };
}

/** Pages a list that comes whole, because it is bounded: products, a bin's items, a user's accounts. */
export function pageWithin<T>(rows: readonly T[], { cursor, limit }: PageRequest): Page<T> {
  if (cursor && !/^\d+$/.test(cursor)) throw refuseFields({ cursor: [{ code: 'common.invalid' }] });
  const start = Number(cursor ?? 0);
  const end = start + limit;
  return { items: rows.slice(start, end), nextCursor: end < rows.length ? String(end) : null };
}

export function nextPageLink(publicUrl: string, requestUrl: string, cursor: string): string {
  const url = new URL(publicUrl + requestUrl);
  url.searchParams.set('cursor', cursor);
  return `<${url.href}>; rel="next"`;
}
