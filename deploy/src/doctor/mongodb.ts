import { withMongodb } from '@tunlo/local-servers/replica-set';
import { type Db, MongoServerError } from 'mongodb';
import { aheadMsOf } from './clock.ts';
import { type Finding, judge, mend, warning } from './finding.ts';

const SUBJECT = 'MongoDB';
const LONGEST_TRANSACTION_SECONDS = 15;
const SNAPSHOT_SECONDS = 1800;

type Durability = {
  journalsMajority: boolean;
  defaultWrites: unknown;
  transactionSeconds: number;
  snapshotSeconds: number;
};

export type MongodbFacts = {
  aheadMs: number;
  version: string;
  /** Those that hold data. There are none outside a replica set. */
  members: number;
  /** Null where it may not be read. */
  durability: Durability | null;
};

async function readDurability(admin: Db): Promise<Durability | null> {
  try {
    const { config } = await admin.command({ replSetGetConfig: 1 });
    const { defaultWriteConcern } = await admin.command({ getDefaultRWConcern: 1 });
    const parameters = await admin.command({
      getParameter: 1,
      transactionLifetimeLimitSeconds: 1,
      minSnapshotHistoryWindowInSeconds: 1,
    });
    return {
      journalsMajority: config.writeConcernMajorityJournalDefault,
      defaultWrites: defaultWriteConcern?.w,
      transactionSeconds: parameters.transactionLifetimeLimitSeconds,
      snapshotSeconds: parameters.minSnapshotHistoryWindowInSeconds,
    };
  } catch (error) {
    if (error instanceof MongoServerError && ['Unauthorized', 'AtlasError'].includes(`${error.codeName}`))
      return null;
    throw error;
  }
}

export function readMongodb(url: string): Promise<MongodbFacts> {
  return withMongodb(url, async (client) => {
    const admin = client.db('admin');
    const { localTime, hosts = [], passives = [] } = await admin.command({ hello: 1 });
    const members = hosts.length + passives.length;
    return {
      aheadMs: aheadMsOf(localTime),
      members,
      version: (await admin.command({ buildInfo: 1 })).version,
      durability: members > 0 ? await readDurability(admin) : null,
    };
  });
}

function judgeDurability({
  journalsMajority,
  defaultWrites,
  transactionSeconds,
  snapshotSeconds,
}: Durability): Finding[] {
  return [
    judge(SUBJECT, journalsMajority, {
      ok: 'A write is on disk before it is acknowledged.',
      mend: "A power cut can lose acknowledged writes. Set writeConcernMajorityJournalDefault to true in the replica set's configuration.",
    }),
    judge(SUBJECT, defaultWrites === 'majority', {
      ok: 'Writes wait for a majority.',
      mend: 'A failover can lose acknowledged writes. Run db.adminCommand({ setDefaultRWConcern: 1, defaultWriteConcern: { w: "majority" } }).',
    }),
    judge(SUBJECT, transactionSeconds <= LONGEST_TRANSACTION_SECONDS, {
      ok: `A dead process's transaction ends within ${transactionSeconds} s.`,
      mend: `A dead process's transaction holds its locks for ${transactionSeconds} s. Start it with --setParameter transactionLifetimeLimitSeconds=${LONGEST_TRANSACTION_SECONDS}.`,
    }),
    judge(SUBJECT, snapshotSeconds >= SNAPSHOT_SECONDS, {
      ok: `A backup may take ${snapshotSeconds} s.`,
      warning: `A backup that takes over ${snapshotSeconds} s fails. Start it with --setParameter minSnapshotHistoryWindowInSeconds=${SNAPSHOT_SECONDS}.`,
    }),
  ];
}

export function judgeMongodb({ version, members, durability }: MongodbFacts): Finding[] {
  if (members === 0)
    return [
      mend(SUBJECT, 'It is no replica set. Start it with --replSet tunlo, and run `tunlo setup-mongodb`.'),
    ];
  return [
    judge(SUBJECT, Number.parseInt(version, 10) >= 8, {
      ok: `It is version ${version}.`,
      mend: `It is version ${version}. Upgrade it to 8.`,
    }),
    judge(SUBJECT, members >= 3, {
      ok: `It has ${members} members.`,
      warning: 'With under three members, it stops when one machine does. Keep backups on another.',
    }),
    ...(durability
      ? judgeDurability(durability)
      : [
          warning(
            SUBJECT,
            'Its durability was not checked. Give the user in MONGODB_URL the role clusterMonitor, as `tunlo setup-mongodb` does.',
          ),
        ]),
  ];
}
