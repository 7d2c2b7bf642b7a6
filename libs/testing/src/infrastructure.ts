import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Supervisor } from '@tunlo/local-servers/processes/supervisor';
import { type ServerUrls, startServers } from '@tunlo/local-servers/servers';
import type {} from 'vitest';

declare module 'vitest' {
  interface ProvidedContext {
    infrastructure: ServerUrls;
  }
}

export interface Infrastructure extends ServerUrls {
  stop(): Promise<void>;
}

/**
 * A real MongoDB replica set and a real NATS with JetStream: the ones that MONGODB_URL and NATS_URL name, or
 * else containers where a Docker engine answers, or else local programs.
 */
export async function startInfrastructure(): Promise<Infrastructure> {
  const { MONGODB_URL, NATS_URL } = process.env;
  if (MONGODB_URL && NATS_URL) return startPrograms();
  const { hasDockerEngine, startContainers } = await import('./infrastructure-containers.ts');
  return (await hasDockerEngine()) ? startContainers() : startPrograms();
}

async function startPrograms(): Promise<Infrastructure> {
  const folder = await mkdtemp(join(tmpdir(), 'tunlo-servers-'));
  const supervisor = new Supervisor({ logFolder: folder, report: console.warn });
  const stop = async (): Promise<void> => {
    await supervisor.stop();
    await rm(folder, { recursive: true, force: true });
  };
  try {
    return { ...(await startServers(supervisor, folder, { env: process.env, report: console.info })), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
