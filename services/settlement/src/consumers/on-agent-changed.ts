import { AgentChanged } from '@tunlo/contracts/agent/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { keepBooks } from '../books/keep-books.ts';
import type { Context } from '../context.ts';

export function onAgentChanged(context: Context): Consumer {
  return on(AgentChanged, ({ agent: { id, version, verified, suspended } }, transaction) =>
    keepBooks(context, transaction, (books) =>
      books.changeParty(id, (party) =>
        party.agent && party.agent.version >= version
          ? party
          : { ...party, agent: { version, verified, suspended } },
      ),
    ),
  );
}
