import { parseArgs } from 'node:util';
import { examine } from '../doctor/examine.ts';
import type { Finding } from '../doctor/finding.ts';
import { SETTINGS_HELP } from '../marketplace/services.ts';
import { counted } from '../wording.ts';

export const help = `Usage: tunlo doctor [--send-to address-or-number]...

Checks a running deployment before its launch, and says how to mend what is wrong: the keys, Paystack and its balance,
the webhook's address, Termii and its sender id, SMTP, the durability of MongoDB and NATS, the clocks, the operators,
and settings that are unsafe with real money. It exits with 1 if anything must be mended. It never moves money.

  --send-to  Send one test message to this e-mail address or phone. Without it, none is sent. Also --email, --phone

${SETTINGS_HELP}
It reads the servers' settings through MONGODB_URL and NATS_MONITOR_URLS.`;

const LABELS: Record<Finding['verdict'], string> = { ok: 'ok  ', warning: 'warn', mend: 'MEND' };

export async function run(args: string[]): Promise<void> {
  const recipients = { type: 'string', multiple: true } as const;
  const { values } = parseArgs({
    args,
    options: { 'send-to': recipients, email: recipients, phone: recipients },
  });
  const findings = await examine(process.env, Object.values(values).flat());

  const subjects = [...new Set(findings.map(({ subject }) => subject))];
  const width = Math.max(...subjects.map((subject) => subject.length));
  for (const subject of subjects) {
    for (const { verdict, text } of findings.filter((finding) => finding.subject === subject))
      console.info(`${LABELS[verdict]}  ${subject.padEnd(width)}  ${text}`);
  }
  const countOf = (verdict: Finding['verdict']): number =>
    findings.filter((one) => one.verdict === verdict).length;
  const warnings = counted(countOf('warning'), 'warning');
  if (countOf('mend') > 0)
    throw new Error(`\n${counted(countOf('mend'), 'thing')} to mend, and ${warnings}.`);
  console.info(`\nNothing to mend, and ${warnings}.`);
}
