import type { ProviderReport } from '@tunlo/contracts/settlement/reports';
import { formatNaira } from '@tunlo/units/money';
import { judgeClocks } from './clock.ts';
import { type Finding, judge, mend, warning } from './finding.ts';

const LIVE_URL = 'https://api.paystack.co';

export type Circumstances = { paystackUrl?: string; webhookUrl?: string; owedKobo: number };

type Paystack = NonNullable<ProviderReport>;

const NO_OUTSIDE_CLOCK = warning(
  'Clock',
  'No outside clock was read. Check that `timedatectl` says it is synchronised.',
);

function judgeAccount({ account }: Paystack, owedKobo: number): Finding[] {
  if (account.status !== 'accepted') {
    const text =
      account.status === 'refused'
        ? "It refuses PAYSTACK_SECRET_KEY. Copy the secret key from Paystack's dashboard, and check its list of allowed IP addresses."
        : `${account.problem}. Check PAYSTACK_URL, and that settlement may call out on port 443.`;
    return [mend('Paystack', text), NO_OUTSIDE_CLOCK];
  }
  const { balanceKobo, aheadMs } = account;
  const stands = `The balance is ${formatNaira(balanceKobo)}, and ${formatNaira(owedKobo)} is owed.`;
  return [
    { subject: 'Paystack', verdict: 'ok', text: 'It accepts the key.' },
    judge('Paystack', balanceKobo > owedKobo, {
      ok: stands,
      mend: `${stands} Top it up in Paystack's dashboard.`,
    }),
    aheadMs === null ? NO_OUTSIDE_CLOCK : judgeClocks({ settlement: -aheadMs }, "Paystack's clock"),
  ];
}

/** Paystack does not say which address it has, so all that can be seen is that ours works. */
function judgeWebhook({ webhookProblem }: Paystack, url: string | undefined): Finding {
  if (!url) return warning('Webhook', 'It was not tried, since notification did not give PUBLIC_URL.');
  return judge('Webhook', webhookProblem === null, {
    ok: `${url} takes a signed event. See that Paystack's dashboard names that address.`,
    mend: `${url} did not take a signed event: ${webhookProblem}. Check PUBLIC_URL, its DNS and certificate, and that the proxy passes the path to bff.`,
  });
}

export function judgePayouts(
  report: ProviderReport,
  { paystackUrl, webhookUrl, owedKobo }: Circumstances,
): Finding[] {
  if (!report)
    return [
      warning('Payouts', 'PAYOUT_PROVIDER is manual, so an operator pays each batch at the bank.'),
      NO_OUTSIDE_CLOCK,
    ];
  return [
    judge('Paystack', paystackUrl === LIVE_URL, {
      ok: `PAYSTACK_URL is ${LIVE_URL}.`,
      mend: `PAYSTACK_URL is ${paystackUrl}, which is not Paystack. Unset it in settlement.`,
    }),
    judge('Paystack', !report.isTest, {
      ok: 'The key is not a test key.',
      mend: 'PAYSTACK_SECRET_KEY is a test key, so sales would show as paid with no money sent. Use the one that starts sk_live_.',
    }),
    judgeWebhook(report, webhookUrl),
    ...judgeAccount(report, owedKobo),
  ];
}
