import { notificationApi } from '@tunlo/contracts/notification/api';
import { channels } from '@tunlo/contracts/notification/preferences';
import { defineService } from '@tunlo/service-kit/kit';
import { openThrottle } from '@tunlo/service-kit/throttle';
import { connectSmtp } from './channels/smtp.ts';
import { connectTermii } from './channels/termii.ts';
import { onAgentChanged } from './consumers/on-agent-changed.ts';
import { onAuthEvents } from './consumers/on-auth-events.ts';
import { onBankAccountChanged } from './consumers/on-bank-account-changed.ts';
import { onBinEvents } from './consumers/on-bin-events.ts';
import { onDisputeChanged } from './consumers/on-dispute-changed.ts';
import { onInvoiceMailRequested } from './consumers/on-invoice-mail-requested.ts';
import { onOperatorAlerted } from './consumers/on-operator-alerted.ts';
import { onPayoutChanged } from './consumers/on-payout-changed.ts';
import { onSignInChanged } from './consumers/on-sign-in-changed.ts';
import { onUserErased } from './consumers/on-user-erased.ts';
import { onWalkInEvents } from './consumers/on-walk-in-events.ts';
import { handlers } from './router.ts';
import { confirmPaymentsJob } from './sending/confirm-payments.ts';
import { sendJob } from './sending/send-job.ts';
import { settings } from './settings.ts';
import { openStore } from './store/store.ts';

export const notificationService = defineService({
  name: 'notification',
  api: notificationApi,
  settings,
  wire(kit) {
    const providers = { email: connectSmtp(kit.settings), sms: connectTermii(kit.settings) };
    const context = { ...kit, store: openStore(kit.db, kit.sealer), throttle: openThrottle(kit), providers };
    return {
      handlers: handlers(context),
      consumers: [
        ...onAuthEvents(context),
        ...onBinEvents(context),
        ...onWalkInEvents(context),
        onPayoutChanged(context),
        onDisputeChanged(context),
        onBankAccountChanged(context),
        onAgentChanged(context),
        onInvoiceMailRequested(context),
        onOperatorAlerted(context),
        onSignInChanged(context),
        onUserErased(context),
      ],
      jobs: [...channels.map((channel) => sendJob(context, channel)), confirmPaymentsJob(context)],
      async close(): Promise<void> {
        providers.email.close();
        await providers.sms.close();
      },
    };
  },
});
