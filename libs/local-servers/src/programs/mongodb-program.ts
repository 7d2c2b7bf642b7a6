import { condaSource } from './conda-source.ts';
import type { Platform } from './platform.ts';
import type { Environment, Program } from './program.ts';
import { type Release, releaseSource } from './release-source.ts';

export const MONGODB_VERSION = '8.0.16';

export const mongodbProgram: Program = {
  title: 'MongoDB',
  commands: ['mongod'],
  oldest: [8, 0],
  sources: [condaSource('mongodb=8.0', 'mongod'), releaseSource(mongodbRelease)],
  advice:
    'Install MongoDB 8 so that `mongod` is on PATH, or install micromamba, or set MONGODB_URL to a replica set.',
};

export function mongodbRelease(platform: Platform, env: Environment): Release {
  const site = env.TUNLO_MONGODB_MIRROR || 'https://fastdl.mongodb.org';
  const archiveUrl = `${site}/${buildFor(platform)}-${MONGODB_VERSION}.tgz`;
  return { archiveUrl, checksumsUrl: `${archiveUrl}.sha256`, executable: 'bin/mongod' };
}

function buildFor(platform: Platform): string {
  const isArm = platform.arch === 'arm64';
  if (platform.os === 'darwin') return `osx/mongodb-macos-${isArm ? 'arm64' : 'x86_64'}`;
  return `linux/mongodb-linux-${isArm ? 'aarch64' : 'x86_64'}-${distributionFor(platform)}`;
}

/** Ubuntu 22.04's build stands in for the rest: it needs only glibc 2.35 and OpenSSL 3. */
function distributionFor({ arch, families, majorVersion }: Platform): string {
  if (families[0] === 'debian' && majorVersion >= 12 && arch === 'x64') return 'debian12';
  if (families.includes('ubuntu') && majorVersion === 20) return 'ubuntu2004';
  if (families[0] === 'amzn') return 'amazon2023';
  if (families.includes('fedora')) return majorVersion === 8 ? 'rhel8' : 'rhel93';
  return 'ubuntu2204';
}
