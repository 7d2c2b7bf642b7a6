import { describe, expect, test } from 'vitest';
import { judgeClocks } from './clock.ts';
import { judgeEdge } from './edge.ts';
import type { Finding } from './finding.ts';
import { judgeMongodb } from './mongodb.ts';
import { judgeNats } from './nats.ts';
import { judgePayouts } from './payouts.ts';
import { reportOf } from './report.ts';
import { judgeSafeguards } from './safeguards.ts';
import { judgeServices } from './services.ts';
import { judgeStaff } from './staff.ts';

const problemsIn = (findings: Finding[]) =>
  findings.filter(({ verdict }) => verdict !== 'ok').map(({ verdict, text }) => `${verdict}: ${text}`);

/** Nothing is wrong with `sound`, and each change to it is one problem, in the words given. */
function eachFault<Facts>(
  name: string,
  judge: (facts: Facts) => Finding[],
  sound: Facts,
  faults: [object, RegExp][],
) {
  describe(name, () => {
    test('passes when sound', () => expect(problemsIn(judge(sound))).toEqual([]));
    test.each(faults)('with %j', (change, words) => {
      expect(problemsIn(judge({ ...sound, ...change }))).toEqual([expect.stringMatching(words)]);
    });
  });
}

const setUp = {
  now: '2027-03-01T12:00:00.000Z',
  settings: {},
  keysDigest: 'same',
  mongodb: { hasLogin: true, weakensWrites: false },
  nats: { hasLogin: true, isConnected: true },
};

eachFault(
  'a service',
  (cart) =>
    judgeServices([
      { ...setUp, name: 'auth' },
      { ...setUp, name: 'catalogue', keysDigest: null },
      { ...cart, name: 'cart' },
    ]),
  setUp,
  [
    [{ keysDigest: 'other' }, /^mend: In cart, SEAL_KEY .* auth's/],
    [{ mongodb: { hasLogin: false } }, /^mend: In cart, MONGODB_URL has no login/],
    [{ mongodb: { hasLogin: true, weakensWrites: true } }, /^mend: .*failover/],
    [{ nats: { isConnected: true } }, /^mend: In cart, NATS_URL has no login/],
    [{ nats: { hasLogin: true } }, /^mend: .*out of reach/],
  ],
);

eachFault(
  'the settings',
  (settings) =>
    judgeSafeguards(
      (['auth', 'cart', 'agent', 'settlement', 'notification'] as const).map((name) => ({
        ...setUp,
        name,
        settings,
      })),
    ),
  {
    STAFF_DAILY_LIMIT_NAIRA: '100000000',
    STAFF_SECOND_FACTOR: 'required',
    STAFF_IDLE_MINUTES: '30',
    REFUSE_COMMON_PASSWORDS: 'true',
    ADDRESS_LIMIT_PER_HOUR: '600',
    UNIQUE_IDENTITY_NUMBERS: 'true',
    WALK_IN_NO_CODE_DAILY_NAIRA: '2500000',
    UNVERIFIED_AGENT_LIMIT_NAIRA: '0',
    PUBLIC_URL: 'https://tunlo.example',
    TERMII_URL: 'https://termii.example',
  },
  Object.entries({
    STAFF_DAILY_LIMIT_NAIRA: undefined,
    STAFF_SECOND_FACTOR: 'optional',
    STAFF_IDLE_MINUTES: undefined,
    REFUSE_COMMON_PASSWORDS: 'false',
    ADDRESS_LIMIT_PER_HOUR: undefined,
    UNIQUE_IDENTITY_NUMBERS: 'false',
    WALK_IN_NO_CODE_DAILY_NAIRA: undefined,
    UNVERIFIED_AGENT_LIMIT_NAIRA: '5000000',
    PUBLIC_URL: 'http://tunlo.example',
    TERMII_URL: 'http://termii.example',
  }).map(([name, value]) => [{ [name]: value }, new RegExp(`^mend: ${name} is .*, so .* set it to`)]),
);

test('an amount is shown in naira, for the operator to weigh', () => {
  const settings = { STAFF_DAILY_LIMIT_NAIRA: '100000000' };
  expect(judgeSafeguards([{ ...setUp, name: 'settlement', settings }])[0].text).toBe(
    'STAFF_DAILY_LIMIT_NAIRA is ₦1,000,000.00.',
  );
});

eachFault('the edge', judgeEdge, { showsDemo: false, insistsOnHttps: true }, [
  [{ showsDemo: true }, /^mend: TUNLO_DEMO is on/],
  [{ insistsOnHttps: false }, /^mend: .*In bff, set PUBLIC_URL/],
]);

test('the report ends with what must be mended, subject by subject', () => {
  expect(
    reportOf([
      { subject: 'Keys', verdict: 'mend', text: 'a' },
      { subject: 'Paystack', verdict: 'mend', text: 'b' },
      { subject: 'Keys', verdict: 'mend', text: 'c' },
      { subject: 'Paystack', verdict: 'ok', text: 'd' },
    ]),
  ).toBe('ok    Paystack  d\n\nMEND  Keys      a\nMEND  Keys      c\nMEND  Paystack  b');
});

const ada = { username: 'ada', email: 'ada@example.com', staff: 'operator' } as const;

eachFault('the staff', (second) => judgeStaff([ada, second]), ada, [
  [{ staff: 'clerk' }, /^mend: With 1 operator.*tunlo appoint/],
  [{ username: 'operator', email: 'operator@tunlo.example' }, /^mend: .*opens operator/],
]);

eachFault('the clocks', (aheadMs) => [judgeClocks(aheadMs, 'this clock')], { auth: 900, cart: -900 }, [
  [{ auth: 45_000 }, /^mend: .*auth is 45 s ahead.*NTP/],
  [{ cart: -11_000 }, /^mend: .*cart is 11 s behind/],
]);

eachFault(
  'Paystack',
  ({ isTest, webhookProblem, balanceKobo, aheadMs, ...circumstances }) =>
    judgePayouts(
      { isTest, webhookProblem, account: { status: 'accepted', balanceKobo, aheadMs } },
      circumstances,
    ),
  {
    ...{ isTest: false, webhookProblem: null, balanceKobo: 100_00, aheadMs: 0, owedKobo: 0 },
    ...{ paystackUrl: 'https://api.paystack.co', webhookUrl: 'https://tunlo.example/webhooks/paystack' },
  },
  [
    [{ isTest: true }, /^mend: .*test key/],
    [{ paystackUrl: 'http://sandbox:8080' }, /^mend: .*not Paystack/],
    [{ balanceKobo: 0 }, /^mend: .*Top it up/],
    [{ owedKobo: 250_00 }, /^mend: .*₦100.00, and ₦250.00 is owed/],
    [{ webhookProblem: 'ENOTFOUND' }, /^mend: .*ENOTFOUND.*PUBLIC_URL/],
    [{ aheadMs: 60_000 }, /^mend: .*settlement is 60 s behind/],
    [{ aheadMs: null }, /^warning: No outside clock/],
  ],
);

eachFault(
  'MongoDB',
  ({ version, members, mayRead, ...durability }) =>
    judgeMongodb({ aheadMs: 0, version, members, durability: mayRead ? durability : null }),
  {
    ...{ version: '8.0.4', members: 3, mayRead: true },
    ...{ journalsMajority: true, defaultWrites: 'majority', transactionSeconds: 15, snapshotSeconds: 1800 },
  },
  [
    [{ version: '7.0.1' }, /^mend: .*Upgrade/],
    [{ members: 0 }, /^mend: .*--replSet/],
    [{ members: 1 }, /^warning: .*three members/],
    [{ mayRead: false }, /^warning: .*clusterMonitor/],
    [{ journalsMajority: false }, /^mend: .*writeConcernMajorityJournalDefault/],
    [{ defaultWrites: 1 }, /^mend: .*setDefaultRWConcern/],
    [{ transactionSeconds: 60 }, /^mend: .*transactionLifetimeLimitSeconds=15/],
    [{ snapshotSeconds: 300 }, /^warning: .*minSnapshotHistoryWindowInSeconds/],
  ],
);

eachFault(
  'NATS',
  ({ replicas, ...facts }) => judgeNats('http://nats:8222', facts, replicas),
  {
    version: '2.14.7',
    cluster: { name: 'tunlo' },
    jetstream: { config: { sync_always: true } },
    replicas: 3,
  },
  [
    [{ jetstream: { config: {} } }, /^mend: nats .*sync_interval: always/],
    [{ replicas: 1 }, /^mend: .*NATS_REPLICAS/],
  ],
);
