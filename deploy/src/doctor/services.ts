import type { ServiceName } from '@tunlo/contracts/services';
import type { SetUp } from '@tunlo/contracts/set-up';
import { type Finding, judge, listed } from './finding.ts';

export type NamedSetUp = SetUp & { name: ServiceName };

/** What the services must have in common. */
export function judgeServices(setUps: readonly NamedSetUp[]): Finding[] {
  function ofAll(subject: string, holds: (setUp: SetUp) => boolean, ok: string, wrong: string): Finding {
    const names = setUps.filter((setUp) => !holds(setUp)).map(({ name }) => name);
    return judge(subject, names.length === 0, { ok, mend: `In ${listed(names)}, ${wrong}` });
  }
  const [first] = setUps.filter(({ keysDigest }) => keysDigest !== null);
  return [
    ofAll(
      'Keys',
      ({ keysDigest }) => keysDigest === null || keysDigest === first?.keysDigest,
      'The services that keep secrets share SEAL_KEY and FINGERPRINT_KEY.',
      `SEAL_KEY or FINGERPRINT_KEY differs from ${first?.name}'s, so codes cannot be sent or checked. Give all the same.`,
    ),
    ofAll(
      'MongoDB',
      ({ mongodb }) => mongodb.hasLogin,
      'Each service logs in.',
      'MONGODB_URL has no login. Use the users that `tunlo secrets` and `tunlo setup-mongodb` make.',
    ),
    ofAll(
      'MongoDB',
      ({ mongodb }) => !mongodb.weakensWrites,
      'No service asks for weaker writes.',
      'MONGODB_URL asks for writes that a failover can lose. Take `w` and `journal` out of it.',
    ),
    ofAll(
      'NATS',
      ({ nats }) => nats.isConnected,
      'Each service is connected.',
      'NATS is out of reach. Start it, and check the address and login in NATS_URL.',
    ),
    ofAll(
      'NATS',
      ({ nats }) => nats.hasLogin,
      'Each service logs in.',
      'NATS_URL has no login, so whoever reaches NATS can invent a sale. Use the users that `tunlo secrets` makes.',
    ),
  ];
}
