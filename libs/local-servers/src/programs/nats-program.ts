import { join } from 'node:path';
import { debianSource } from './debian-source.ts';
import type { Platform } from './platform.ts';
import type { Environment, Program } from './program.ts';
import { type Release, releaseSource } from './release-source.ts';

export const NATS_VERSION = '2.14.7';

export const natsProgram: Program = {
  title: 'NATS',
  commands: ['nats-server'],
  oldest: [2, 9],
  sources: [
    debianSource(['nats-server'], async (root) => join(root, 'usr/sbin/nats-server')),
    releaseSource(natsRelease),
  ],
  advice:
    'Install NATS 2.9 or later so that `nats-server` is on PATH, or set NATS_URL to a server with JetStream.',
};

export function natsRelease({ os, arch }: Platform, env: Environment): Release {
  const site = env.TUNLO_NATS_MIRROR || 'https://github.com/nats-io/nats-server/releases/download';
  const folder = `${site}/v${NATS_VERSION}`;
  return {
    archiveUrl: `${folder}/nats-server-v${NATS_VERSION}-${os}-${arch === 'x64' ? 'amd64' : arch}.tar.gz`,
    checksumsUrl: `${folder}/SHA256SUMS`,
    executable: 'nats-server',
  };
}
