import { agentApi } from '@tunlo/contracts/agent/api';
import { UserChanged, UserErased } from '@tunlo/contracts/auth/events';
import { BinDelivered, BinReceived, BinSold, BinVoided } from '@tunlo/contracts/cart/events';
import { type DueSnapshot, PayoutChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { gathering } from '@tunlo/service-kit/gathering';
import { defineService } from '@tunlo/service-kit/kit';
import { serviceSettings } from '@tunlo/service-kit/settings';
import { MINUTE_MS } from '@tunlo/units/time';
import { resumeBuying } from './commands/resume-buying.ts';
import { onLoadReceived } from './consumers/on-load-received.ts';
import { onDuesChanged } from './consumers/on-payout-changed.ts';
import { onSales, type SaleStep } from './consumers/on-sale.ts';
import { onUserChanged } from './consumers/on-user-changed.ts';
import { onUserErased } from './consumers/on-user-erased.ts';
import type { Context } from './context.ts';
import { createHandlers } from './router.ts';
import { openStore } from './store/store.ts';

function consumersOf(context: Context): Consumer[] {
  const sales = gathering<SaleStep>((steps, transaction) => onSales(context, transaction, steps));
  const dues = gathering<DueSnapshot>((changed) => onDuesChanged(context, changed));
  return [
    on(UserChanged, ({ user }, transaction) => onUserChanged(context, transaction, user)),
    on(UserErased, ({ userId }) => onUserErased(context, userId)),
    on(BinSold, async ({ sale }, transaction) => sales(transaction, { sale, stage: 'sold' })),
    on(BinDelivered, async ({ sale }, transaction) => sales(transaction, { sale, stage: 'delivered' })),
    on(BinReceived, async ({ sale }, transaction) => sales(transaction, { sale, stage: 'received' })),
    on(BinReceived, ({ load }, transaction) => onLoadReceived(context, transaction, load)),
    on(BinVoided, async ({ sale }, transaction) => sales(transaction, { sale, stage: 'voided' })),
    on(PayoutChanged, async (change, transaction) => dues(transaction, ...change.dues)),
  ];
}

export const agentService = defineService({
  name: 'agent',
  api: agentApi,
  settings: serviceSettings,
  wire({ db, clock, sealer, transact, isErased, erasedAmong }) {
    const context = { ...openStore(db), clock, sealer, transact, isErased, erasedAmong };
    return {
      handlers: createHandlers(context),
      consumers: consumersOf(context),
      jobs: [{ name: 'resume-buying', everyMs: MINUTE_MS, run: () => resumeBuying(context) }],
    };
  },
});
