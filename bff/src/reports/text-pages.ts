import type { Page } from '@tunlo/contracts/page';

export type ReadPage<Row> = (cursor: string | null) => Promise<Page<Row>>;

/** A file, a page at a time. Its head comes with the first page, so a refusal comes before any of it. */
export async function* textPages<Row>(
  head: string,
  read: ReadPage<Row>,
  textOf: (rows: Row[]) => string,
): AsyncGenerator<string, void> {
  let page = await read(null);
  yield head + textOf(page.items);
  while (page.nextCursor !== null) {
    page = await read(page.nextCursor);
    yield textOf(page.items);
  }
}
