import * as z from 'zod';
import { type Finding, judge } from './finding.ts';
import { read } from './read.ts';

/** What a server's monitoring port says of it. It leaves out whatever is off or empty. */
const varz = z.object({
  version: z.string(),
  cluster: z.object({ name: z.string().optional() }).optional(),
  jetstream: z.object({ config: z.object({ sync_always: z.boolean().optional() }).optional() }),
});
export type NatsFacts = z.infer<typeof varz>;

export async function readNats(monitorUrl: string): Promise<NatsFacts> {
  const response = await read(`${monitorUrl}/varz`);
  return varz.parse(await response.json());
}

/** `streamReplicas` is the least NATS_REPLICAS of any service. */
export function judgeNats(
  monitorUrl: string,
  { version, cluster, jetstream }: NatsFacts,
  streamReplicas: number,
): Finding[] {
  const server = `${new URL(monitorUrl).hostname} (${version})`;
  const sync = judge('NATS', jetstream.config?.sync_always === true, {
    ok: `${server} syncs each event to disk.`,
    mend: `${server} can lose minutes of events in a power cut. Run 2.10 or later, with \`sync_interval: always\` in its jetstream block.`,
  });
  if (!cluster?.name) return [sync];
  return [
    sync,
    judge('NATS', streamReplicas >= 3, {
      ok: `${server} is in a cluster, and new streams get three copies.`,
      mend: `${server} is in a cluster, but a stream stops with its one server. Set NATS_REPLICAS to 3 in every service before the first start.`,
    }),
  ];
}
