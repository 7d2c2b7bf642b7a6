import { serviceNames } from '@tunlo/contracts/services';
import { MongoClient } from 'mongodb';

const WATCHER = 'scan-watcher';

/**
 * Has MongoDB's profiler record each of a demo's operations whose plan is to scan a collection. The answer ends
 * the watch, and names each collection and command that did.
 */
export async function watchForScans(settings: Record<string, string>): Promise<() => Promise<string[]>> {
  const mongo = await MongoClient.connect(settings.MONGODB_URL ?? '', { appName: WATCHER });
  const databases = serviceNames.map((service) => mongo.db(`${settings.TUNLO_NAMESPACE}_${service}`));
  for (const db of databases)
    await db.command({ profile: 1, filter: { planSummary: { $regex: 'COLLSCAN' } } });

  return async () => {
    try {
      const scans: string[] = [];
      for (const db of databases) {
        // A scan of our own shows that the profiler was watching.
        await db.collection('meta').findOne({ unindexed: true });
        await db.command({ profile: 0, filter: 'unset' });
        const found = await db.collection('system.profile').find().toArray();
        if (!found.some(({ appName }) => appName === WATCHER))
          throw new Error('The profiler missed a known scan.');
        const theirs = found.filter(({ appName }) => serviceNames.includes(appName));
        scans.push(...theirs.map(({ ns, command }) => `${ns}: ${JSON.stringify(command).slice(0, 200)}`));
      }
      return scans;
    } finally {
      await mongo.close();
    }
  };
}
