import { DepotChanged } from '@tunlo/contracts/agent/events';
import { settlementApi } from '@tunlo/contracts/settlement/api';
import { on } from '@tunlo/service-kit/events/consumer';
import { defineService } from '@tunlo/service-kit/kit';
import { openThrottle } from '@tunlo/service-kit/throttle';
import { topUpsJob } from './accounting/commands/read-provider.ts';
import { awaitCutOver } from './accounting/store/float.ts';
import { onAgentChanged } from './consumers/on-agent-changed.ts';
import { onLoadCorrected } from './consumers/on-load-corrected.ts';
import { onSaleEvents } from './consumers/on-sale-events.ts';
import { onStaffChanged } from './consumers/on-staff-changed.ts';
import { onUserErased } from './consumers/on-user-erased.ts';
import type { Context, Rules } from './context.ts';
import { onDisputeChanged } from './disputes/on-dispute-changed.ts';
import { jobsOf } from './jobs/jobs.ts';
import { scrubJob } from './jobs/scrub-accounts.ts';
import { cacheBanks } from './providers/bank-list.ts';
import { paystackProvider } from './providers/paystack.ts';
import { manualProvider, type Provider } from './providers/provider.ts';
import { stateOf } from './queries/state.ts';
import { handlersOf } from './router.ts';
import { type Settings, settingsSchema } from './settings.ts';
import { countPostings } from './store/count-postings.ts';
import { countProfitChanges } from './store/count-profit-changes.ts';
import { openStore } from './store/store.ts';
import { stockEarlierLoads } from './trading/store/stock-earlier-loads.ts';

/** Settings in naira have been read as kobo. */
function rulesOf(settings: Settings): Rules {
  return {
    minimumKobo: settings.PAYOUT_MINIMUM_NAIRA,
    limits: {
      unverifiedKobo: settings.UNVERIFIED_AGENT_LIMIT_NAIRA,
      verifiedKobo: settings.VERIFIED_AGENT_LIMIT_NAIRA,
    },
    shortfall: { percent: settings.SHORTFALL_HOLD_PERCENT, maxKobo: settings.SHORTFALL_HOLD_NAIRA },
    mostWithheldBasisPoints: Math.round(settings.WITHHOLDING_TAX_MAX_PERCENT * 100),
    staffBoundKobo: settings.STAFF_DAILY_LIMIT_NAIRA ?? null,
  };
}

function providerOf(settings: Settings): Provider {
  const {
    PAYOUT_PROVIDER,
    PAYSTACK_URL: url,
    PAYSTACK_SECRET_KEY: secretKey,
    PAYSTACK_TIMEOUT_MS: timeoutMs,
  } = settings;
  return PAYOUT_PROVIDER === 'paystack' && secretKey
    ? paystackProvider({ url, secretKey, timeoutMs })
    : manualProvider;
}

export const settlementService = defineService({
  name: 'settlement',
  api: settlementApi,
  settings: settingsSchema,
  migrations: [countProfitChanges, countPostings, awaitCutOver, stockEarlierLoads],
  wire({ settings, db, ...kit }) {
    const provider = providerOf(settings);
    const context: Context = {
      ...kit,
      provider,
      banks: cacheBanks(provider, kit.log),
      store: openStore(db),
      throttle: openThrottle({ ...kit, db }),
      rules: rulesOf(settings),
      payouts: { state: provider.gateway ? 'unchecked' : 'open' },
    };
    return {
      handlers: handlersOf(context),
      consumers: [
        ...onSaleEvents(context),
        onLoadCorrected(context),
        onDisputeChanged(context),
        onAgentChanged(context),
        on(DepotChanged, ({ depot }) => context.store.depots.put(depot)),
        onStaffChanged(context),
        onUserErased(context),
      ],
      jobs: [...jobsOf(context), scrubJob(context), topUpsJob(context)],
      state: stateOf(context.store),
      gauges: [
        {
          name: 'tunlo_stuck_payouts',
          help: 'Payouts that the provider has not settled in time.',
          read: context.store.payouts.countStuck,
        },
      ],
      close: provider.gateway?.close,
    };
  },
});
