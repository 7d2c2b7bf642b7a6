import { authApi } from '@tunlo/contracts/auth/api';
import { notificationApi } from '@tunlo/contracts/notification/api';
import type { ChannelCheck } from '@tunlo/contracts/notification/views';
import { MAX_PAGE_SIZE } from '@tunlo/contracts/page';
import { type ServiceName, serviceNames } from '@tunlo/contracts/services';
import { settlementApi } from '@tunlo/contracts/settlement/api';
import { upkeepApi } from '@tunlo/contracts/upkeep-api';
import type { Environment } from '@tunlo/service-kit/settings';
import { service } from '../marketplace/services.ts';
import { callSettings, settingsOfMarketplace } from '../marketplace/settings.ts';
import { explain, inEnglish } from '../wording.ts';
import { aheadMsOf, judgeClocks } from './clock.ts';
import { judgeEdge, readEdge } from './edge.ts';
import { type Finding, listed, mend, warning } from './finding.ts';
import { judgeMongodb, readMongodb } from './mongodb.ts';
import { judgeNats, readNats } from './nats.ts';
import { judgePayouts } from './payouts.ts';
import { judgeSafeguards } from './safeguards.ts';
import { judgeServices, type NamedSetUp } from './services.ts';
import { doctorSettings } from './settings.ts';
import { judgeStaff } from './staff.ts';

type Answering = NamedSetUp & { aheadMs: number };

/** A check that cannot be made is something to mend, and stops no other. */
function orMend(subject: string, remedy: string, check: Promise<Finding[]>): Promise<Finding[]> {
  return check.catch((error: unknown) => [mend(subject, `${explain(error).replace(/\.$/, '')}. ${remedy}`)]);
}

async function askServices(env: Environment): Promise<{ setUps: Answering[]; findings: Finding[] }> {
  const setUps: Answering[] = [];
  const findings: Finding[] = [];
  for (const name of serviceNames) {
    try {
      const setUp = await service(name, upkeepApi, env).describeSetUp();
      setUps.push({ ...setUp, name, aheadMs: aheadMsOf(setUp.now) });
    } catch (error) {
      findings.push(
        mend('Services', `${explain(error)} Read ${name}'s log, and check its address and JWT_PUBLIC_KEY.`),
      );
    }
  }
  if (setUps.length === 0) return { setUps, findings };
  const text = `The signing key is accepted by ${listed(setUps.map(({ name }) => name))}.`;
  const clocks = Object.fromEntries(setUps.map(({ name, aheadMs }) => [name, aheadMs]));
  findings.push(
    { subject: 'Keys', verdict: 'ok', text },
    ...judgeServices(setUps),
    judgeClocks(clocks, "this machine's clock"),
  );
  return { setUps, findings };
}

async function checkPayouts(env: Environment, paystackUrl?: string, publicUrl?: string): Promise<Finding[]> {
  const settlement = service('settlement', settlementApi, env);
  const webhookUrl = publicUrl && `${publicUrl}/webhooks/paystack`;
  const { report, owedKobo } = await settlement.inspectProvider({ webhookUrl });
  return judgePayouts(report, { paystackUrl, webhookUrl, owedKobo });
}

async function checkStaff(env: Environment): Promise<Finding[]> {
  return judgeStaff(
    (await service('auth', authApi, env).findUsers({ staffOnly: true, limit: MAX_PAGE_SIZE })).items,
  );
}

async function checkMongodb(url: string | undefined): Promise<Finding[]> {
  if (!url) return [warning('MongoDB', 'Its durability was not checked. Set MONGODB_URL for this command.')];
  const facts = await readMongodb(url);
  return [...judgeMongodb(facts), judgeClocks({ MongoDB: facts.aheadMs }, "this machine's clock")];
}

function checkNats(monitorUrls: readonly string[], setUps: readonly NamedSetUp[]): Promise<Finding[]>[] {
  const unseen =
    "Its durability was not checked. Set NATS_MONITOR_URLS to each server's monitoring address, as in http://nats:8222.";
  if (monitorUrls.length === 0) return [Promise.resolve([warning('NATS', unseen)])];
  const replicas = Math.min(...setUps.map(({ settings }) => Number(settings.NATS_REPLICAS)));
  return monitorUrls.map((url) =>
    orMend(
      'NATS',
      'Check that NATS_MONITOR_URLS names its --http_port.',
      readNats(url).then((facts) => judgeNats(url, facts, replicas)),
    ),
  );
}

/** Replicas share their settings, so the first speaks for all. */
async function checkEdge([url]: readonly string[]): Promise<Finding[]> {
  if (!url) return [warning('Settings', 'Those of bff were not checked. Set BFF_URLS for this command.')];
  return judgeEdge(await readEdge(url));
}

const fromChannel = ({ name, ok, finding }: ChannelCheck): Finding => ({
  subject: name,
  verdict: ok ? 'ok' : 'mend',
  text: inEnglish(finding),
});

function checkMessages(env: Environment, recipients: readonly string[]): Promise<Finding[]>[] {
  const notification = service('notification', notificationApi, env);
  const sendTo = async (to: string): Promise<Finding[]> => [fromChannel(await notification.sendTest({ to }))];
  return [
    orMend(
      'Messages',
      "Read notification's log.",
      notification.checkChannels().then((checks) => checks.map(fromChannel)),
    ),
    ...recipients.map((to) => orMend('Messages', `Nothing is known to have gone to "${to}".`, sendTo(to))),
  ];
}

/** Asks each service about the keys that it holds. Nothing is changed, and only the `recipients` are sent anything. */
export async function examine(env: Environment, recipients: readonly string[]): Promise<Finding[]> {
  const given = settingsOfMarketplace(callSettings.extend(doctorSettings.shape), 'JWT_PRIVATE_KEY', env);
  const { setUps, findings } = await askServices(env);
  const settingsOf = (name: ServiceName): NamedSetUp['settings'] | undefined =>
    setUps.find((setUp) => setUp.name === name)?.settings;
  const [settlement, notification] = [settingsOf('settlement'), settingsOf('notification')];
  const checks = await Promise.all([
    settlement
      ? orMend(
          'Paystack',
          "Read settlement's log.",
          checkPayouts(env, settlement.PAYSTACK_URL, notification?.PUBLIC_URL),
        )
      : [],
    ...(notification ? checkMessages(env, recipients) : []),
    settingsOf('auth') ? orMend('Staff', "Read auth's log.", checkStaff(env)) : [],
    orMend(
      'MongoDB',
      'Check MONGODB_URL. On Linux 6.19 or later, MongoDB 8.0 needs GLIBC_TUNABLES=glibc.pthread.rseq=1 to run.',
      checkMongodb(given.MONGODB_URL),
    ),
    ...checkNats(given.NATS_MONITOR_URLS, setUps),
    orMend('Services', "Read bff's log, and check BFF_URLS.", checkEdge(given.BFF_URLS)),
  ]);
  return [...findings, ...checks.flat(), ...judgeSafeguards(setUps)];
}
