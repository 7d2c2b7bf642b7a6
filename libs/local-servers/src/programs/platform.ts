import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

const OS_RELEASE = '/etc/os-release';

export interface Platform {
  readonly os: 'linux' | 'darwin';
  readonly arch: 'x64' | 'arm64';
  /** The Linux distribution and those that it derives from, such as `['linuxmint', 'ubuntu', 'debian']`. */
  readonly families: readonly string[];
  readonly majorVersion: number;
}

export function thisPlatform(): Platform {
  const { platform: os, arch } = process;
  if ((os !== 'linux' && os !== 'darwin') || (arch !== 'x64' && arch !== 'arm64')) {
    throw new Error(`no build is known for ${os} on ${arch}`);
  }
  const text = existsSync(OS_RELEASE) ? readFileSync(OS_RELEASE, 'utf8') : '';
  const { ID = '', ID_LIKE = '', VERSION_ID = '' } = parseEnv(text) as NodeJS.Dict<string>;
  const families = `${ID} ${ID_LIKE}`.split(' ').filter(Boolean);
  return { os, arch, families, majorVersion: Number.parseInt(VERSION_ID, 10) };
}
