import { PaystackRefusal } from './refusal.ts';

const MAX_PAGE = 100;

interface CursorPage<Row> {
  data: Row[];
  meta: { next: string | null; perPage: number };
}

/** The cursor names the next row's id, so rows that arrive meanwhile shift nothing. Ids fall down the list. */
export function pageOf<Row extends { id: number }>(
  rows: Row[],
  size: number,
  next?: string,
): CursorPage<Row> {
  const perPage = Math.min(size, MAX_PAGE);
  const fromId = next === undefined ? Number.POSITIVE_INFINITY : idIn(next);
  const rest = rows.filter((row) => row.id <= fromId);
  const following = rest[perPage];
  return { data: rest.slice(0, perPage), meta: { next: following ? cursorTo(following.id) : null, perPage } };
}

/** `>>>` puts a `+` in the base64, which catches a client that does not URL-encode it. */
const cursorTo = (id: number): string => Buffer.from(`>>>${id}`).toString('base64');

function idIn(cursor: string): number {
  const id = Number(Buffer.from(cursor, 'base64').toString().slice(3));
  if (cursorTo(id) !== cursor) throw new PaystackRefusal(400, 'invalid_params', 'Invalid cursor');
  return id;
}
