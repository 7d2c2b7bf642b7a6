import type { ServiceName } from '@tunlo/contracts/services';
import type { ReportedSetting } from '@tunlo/contracts/set-up';
import { formatNaira } from '@tunlo/units/money';
import { type Finding, judge } from './finding.ts';
import type { NamedSetUp } from './services.ts';

type Safeguard = {
  name: ReportedSetting;
  service: ServiceName;
  isSafe(value: string | undefined): boolean;
  advised: string;
  /** What follows if it is not safe. */
  risk: string;
};

const isSet = (value: string | undefined): boolean => value !== undefined;
const isHttps = (value: string | undefined): boolean => value?.startsWith('https://') ?? false;
const is =
  (wanted: string) =>
  (value: string | undefined): boolean =>
    value === wanted;

const SAFEGUARDS: readonly Safeguard[] = [
  {
    name: 'STAFF_DAILY_LIMIT_NAIRA',
    service: 'settlement',
    isSafe: isSet,
    advised: '1000000',
    risk: 'one member of staff can empty the float',
  },
  {
    name: 'STAFF_SECOND_FACTOR',
    service: 'auth',
    isSafe: is('required'),
    advised: 'required',
    risk: 'a stolen password opens the console',
  },
  {
    name: 'STAFF_IDLE_MINUTES',
    service: 'auth',
    isSafe: isSet,
    advised: '30',
    risk: 'a console that is left open stays signed in',
  },
  {
    name: 'REFUSE_COMMON_PASSWORDS',
    service: 'auth',
    isSafe: is('true'),
    advised: 'true',
    risk: 'passwords can be ones that anyone would guess',
  },
  {
    name: 'ADDRESS_LIMIT_PER_HOUR',
    service: 'auth',
    isSafe: isSet,
    advised: '600',
    risk: 'one machine can guess at any number of accounts',
  },
  {
    name: 'UNIQUE_IDENTITY_NUMBERS',
    service: 'agent',
    isSafe: is('true'),
    advised: 'true',
    risk: 'a suspended agent can register again',
  },
  {
    name: 'WALK_IN_NO_CODE_DAILY_NAIRA',
    service: 'cart',
    isSafe: isSet,
    advised: '25000',
    risk: 'an agent can invent walk-ins without end',
  },
  {
    name: 'UNVERIFIED_AGENT_LIMIT_NAIRA',
    service: 'settlement',
    isSafe: is('0'),
    advised: '0',
    risk: 'anyone can become an agent and have a friend paid',
  },
  {
    name: 'PUBLIC_URL',
    service: 'notification',
    isSafe: isHttps,
    advised: 'an https address',
    risk: "links in messages, and Paystack's webhooks, travel in clear",
  },
  {
    name: 'TERMII_URL',
    service: 'notification',
    isSafe: isHttps,
    advised: "the https address in Termii's dashboard",
    risk: 'its key and our codes travel in clear',
  },
];

function shown(name: ReportedSetting, value: string | undefined): string {
  if (value === undefined) return 'not set';
  return name.endsWith('_NAIRA') ? formatNaira(Number(value)) : value;
}

/** A service that did not answer has a finding of its own, and none here. */
export function judgeSafeguards(setUps: readonly NamedSetUp[]): Finding[] {
  return SAFEGUARDS.flatMap(({ name, service, isSafe, advised, risk }) =>
    setUps
      .filter((setUp) => setUp.name === service)
      .map(({ settings }) =>
        judge('Settings', isSafe(settings[name]), {
          ok: `${name} is ${shown(name, settings[name])}.`,
          mend: `${name} is ${shown(name, settings[name])}, so ${risk}. In ${service}, set it to ${advised}.`,
        }),
      ),
  );
}
