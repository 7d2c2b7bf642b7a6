import { parseArgs } from 'node:util';
import { examine } from '../doctor/examine.ts';
import type { Finding } from '../doctor/finding.ts';
import { reportOf } from '../doctor/report.ts';
import { SETTINGS_HELP } from '../marketplace/services.ts';
import { counted } from '../wording.ts';

export const help = `Usage: tunlo doctor [--send-to address-or-number]...

Checks a running deployment before its launch, and says how to mend what is wrong: the keys, Paystack and its balance,
the webhook's address, Termii and its sender id, SMTP, the durability of MongoDB and NATS, the clocks, the operators,
and settings that are unsafe with real money. It exits with 1 if anything must be mended. It never moves money.

  --send-to  Send one test message to this e-mail address or phone. Without it, none is sent.

${SETTINGS_HELP}
It reaches the rest through BFF_URLS, MONGODB_URL and NATS_MONITOR_URLS.`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { 'send-to': { type: 'string', multiple: true } } });
  const findings = await examine(process.env, values['send-to'] ?? []);
  console.info(reportOf(findings));

  const countOf = (verdict: Finding['verdict']): number =>
    findings.filter((one) => one.verdict === verdict).length;
  const warnings = counted(countOf('warning'), 'warning');
  if (countOf('mend') > 0)
    throw new Error(`\n${counted(countOf('mend'), 'thing')} to mend, and ${warnings}.`);
  console.info(`\nNothing to mend, and ${warnings}.`);
}
