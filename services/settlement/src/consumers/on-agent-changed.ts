import { AgentChanged } from '@tunlo/contracts/agent/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { changeLimit } from '../books/bound.ts';
import { booksOf } from '../books/keep-books.ts';
import type { Context } from '../context.ts';

export function onAgentChanged(context: Context): Consumer {
  return on(
    AgentChanged,
    async ({ agent: { id, version, verified, suspended, vouchedById } }, transaction) => {
      const books = booksOf(context, transaction);
      const { agent: known } = await books.party(id);
      if (known && known.version > version) return;
      const act = { action: 'verification', staffId: vouchedById } as const;
      await changeLimit(books, act, id, (party) => ({ ...party, agent: { version, verified, suspended } }));
    },
  );
}
