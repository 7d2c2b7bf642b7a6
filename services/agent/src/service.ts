import { agentApi } from '@tunlo/contracts/agent/api';
import { AgentChanged, DepotChanged } from '@tunlo/contracts/agent/events';
import { UserChanged, UserErased } from '@tunlo/contracts/auth/events';
import {
  BinDelivered,
  BinReceived,
  BinSold,
  BinVoided,
  DisputeChanged,
  LoadCorrected,
} from '@tunlo/contracts/cart/events';
import { domainEvent } from '@tunlo/contracts/event';
import { mapPage } from '@tunlo/contracts/page';
import { PayoutChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { defineService } from '@tunlo/service-kit/kit';
import { flag, serviceSettings } from '@tunlo/service-kit/settings';
import { HOUR_MS, MINUTE_MS } from '@tunlo/units/time';
import { claimMissing } from './commands/claim-identity.ts';
import { houseEarlierGoods, openFirstDepot } from './commands/depots.ts';
import { resumeBuying } from './commands/resume-buying.ts';
import { onCollectionChanged } from './consumers/on-collection-changed.ts';
import { onDisputeChanged } from './consumers/on-dispute-changed.ts';
import { onLoadReceived } from './consumers/on-load-received.ts';
import { onDuesChanged } from './consumers/on-payout-changed.ts';
import { onSale } from './consumers/on-sale.ts';
import { onUserChanged } from './consumers/on-user-changed.ts';
import { onUserErased } from './consumers/on-user-erased.ts';
import type { Context } from './context.ts';
import { snapshotOf } from './domain/agent.ts';
import { createHandlers } from './router.ts';
import { openStore } from './store/store.ts';

function consumersOf(context: Context): Consumer[] {
  return [
    on(UserChanged, ({ user }, transaction) => onUserChanged(context, transaction, user)),
    on(UserErased, ({ userId }) => onUserErased(context, userId)),
    on(BinSold, ({ sale }, transaction) => onSale(context, transaction, sale, 'sold')),
    on(BinDelivered, ({ sale }, transaction) => onSale(context, transaction, sale, 'delivered')),
    on(BinReceived, ({ sale }, transaction) => onSale(context, transaction, sale, 'received')),
    on(BinReceived, ({ load }, transaction, meta) => onLoadReceived(context, transaction, load, meta)),
    on(BinReceived, ({ load }, transaction) => openFirstDepot(context, transaction, load.agentId)),
    on(LoadCorrected, ({ load }, transaction, meta) => onLoadReceived(context, transaction, load, meta)),
    on(BinVoided, ({ sale }, transaction) => onSale(context, transaction, sale, 'voided')),
    onCollectionChanged(context),
    on(DisputeChanged, (change, transaction) => onDisputeChanged(context, transaction, change)),
    on(PayoutChanged, ({ dues }) => onDuesChanged(context, dues)),
  ];
}

export const agentService = defineService({
  name: 'agent',
  api: agentApi,
  settings: serviceSettings.extend({ UNIQUE_IDENTITY_NUMBERS: flag }),
  wire({ settings, db, clock, sealer, transact, isErased }) {
    const context = {
      ...openStore(db),
      clock,
      sealer,
      transact,
      isErased,
      uniqueIdentities: settings.UNIQUE_IDENTITY_NUMBERS,
    };
    return {
      handlers: createHandlers(context),
      consumers: consumersOf(context),
      jobs: [
        { name: 'resume-buying', everyMs: MINUTE_MS, run: () => resumeBuying(context) },
        { name: 'claim-identities', everyMs: HOUR_MS, run: (stop) => claimMissing(context, stop) },
        {
          name: 'house-earlier-goods',
          everyMs: HOUR_MS,
          run: () => transact((transaction) => houseEarlierGoods(context, transaction)),
        },
      ],
      state: [
        async (request) =>
          mapPage(await context.agents.page(request), (agent) =>
            domainEvent(AgentChanged, { agent: snapshotOf(agent) }),
          ),
        async () => ({
          items: (await context.depots.all()).map(({ madeBy: _madeBy, ...depot }) =>
            domainEvent(DepotChanged, { depot }),
          ),
          nextCursor: null,
        }),
      ],
    };
  },
});
