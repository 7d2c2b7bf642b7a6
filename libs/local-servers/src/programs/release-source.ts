import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { messageOf } from '../message-of.ts';
import { run } from './commands.ts';
import { type Platform, thisPlatform } from './platform.ts';
import type { Environment, Source } from './program.ts';

const DOWNLOAD_TIMEOUT_MS = 30 * 60_000;

export interface Release {
  /** A gzipped tar file with one folder at its top. */
  readonly archiveUrl: string;
  /** Lines of a SHA-256 and a file name, as `sha256sum` writes them. */
  readonly checksumsUrl: string;
  /** The executable's path below the archive's top folder. */
  readonly executable: string;
}

/** The maker's own build, unpacked only if it matches the maker's checksum file. */
export function releaseSource(releaseFor: (platform: Platform, env: Environment) => Release): Source {
  return {
    name: "its maker's release",
    async install(folder: string, env: Environment): Promise<string> {
      const { archiveUrl, checksumsUrl, executable } = releaseFor(thisPlatform(), env);
      const fileName = basename(archiveUrl);
      const expected = await publishedChecksum(checksumsUrl, fileName);
      const archive = join(folder, fileName);
      await writeFile(archive, (await get(archiveUrl)).body ?? '');
      if ((await checksumOf(archive)) !== expected)
        throw new Error(`${fileName} does not match its checksum`);
      await run('tar', ['-xzf', archive, '-C', folder, '--strip-components=1'], env);
      await rm(archive);
      return join(folder, executable);
    },
  };
}

async function publishedChecksum(url: string, fileName: string): Promise<string> {
  const lines = (await (await get(url)).text()).split('\n');
  const rows = lines.map((line) => line.trim().split(/\s+\*?/));
  const checksum = rows.find(([, name]) => name === fileName)?.[0];
  if (!checksum) throw new Error(`${url} has no checksum for ${fileName}`);
  return checksum.toLowerCase();
}

async function checksumOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex');
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) }).catch(
    (error: Error) => {
      throw new Error(`${url} can't be reached (${messageOf(error.cause ?? error)})`, { cause: error });
    },
  );
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}
