import { reportedSettings, type SetUp } from '@tunlo/contracts/set-up';
import type { Kit } from './kit.ts';
import type { Bus } from './nats/bus.ts';

export function describeSetUp({ settings, db, clock, sealer }: Kit, bus: Bus): SetUp {
  const read: Record<string, unknown> = settings;
  const given = reportedSettings.filter((name) => read[name] !== undefined && read[name] !== null);
  const { credentials, writeConcern } = db.getClient().options;
  return {
    now: clock.now(),
    settings: Object.fromEntries(given.map((name) => [name, String(read[name])])),
    keysDigest: settings.SEAL_KEY ? sealer.fingerprint(settings.SEAL_KEY) : null,
    mongodb: {
      hasLogin: credentials !== undefined,
      weakensWrites: (writeConcern?.w ?? 'majority') !== 'majority' || writeConcern?.journal === false,
    },
    nats: { hasLogin: settings.NATS_URL.includes('@'), isConnected: bus.isConnected() },
  };
}
