import { AgentChanged } from '@tunlo/contracts/agent/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { booksOf } from '../books/keep-books.ts';
import type { Context } from '../context.ts';

export function onAgentChanged(context: Context): Consumer {
  return on(AgentChanged, ({ agent: { id, version, verified, suspended } }, transaction) =>
    booksOf(context, transaction).changeParty(id, (party) =>
      party.agent && party.agent.version > version
        ? party
        : { ...party, agent: { version, verified, suspended } },
    ),
  );
}
