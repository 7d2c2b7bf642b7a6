import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { onPath, run } from './commands.ts';
import type { Environment, Source } from './program.ts';

/**
 * Debian packages, and whichever of their dependencies the machine lacks, unpacked into a folder. apt works on
 * private lists and caches, so this needs no root and changes nothing in the system.
 */
export function debianSource(
  packages: readonly string[],
  executableIn: (root: string) => Promise<string>,
): Source {
  return {
    name: "Debian's packages",
    async install(folder: string, env: Environment): Promise<string> {
      const [aptGet] = onPath(['apt-get'], env);
      if (!aptGet) throw new Error('apt-get is not on PATH');
      const scratch = join(folder, 'apt');
      const root = join(folder, 'root');
      for (const archive of await download(aptGet, packages, scratch, env)) {
        await run('dpkg-deb', ['--extract', archive, root], env);
      }
      await rm(scratch, { recursive: true });
      return executableIn(root);
    },
  };
}

async function download(
  aptGet: string,
  packages: readonly string[],
  scratch: string,
  env: Environment,
): Promise<string[]> {
  const lists = join(scratch, 'lists');
  const archives = join(scratch, 'archives');
  for (const folder of [lists, archives]) await mkdir(join(folder, 'partial'), { recursive: true });
  const options = [
    `Dir::State::Lists=${lists}`,
    `Dir::State::extended_states=${join(scratch, 'states')}`,
    `Dir::Cache=${scratch}`,
    'Debug::NoLocking=true',
  ].flatMap((option) => ['--option', option]);

  // One unreachable third-party repository fails the update, though Debian's own lists have arrived.
  const [update] = await Promise.allSettled([run(aptGet, [...options, 'update'], env)]);
  const fetchOnly = ['install', '--yes', '--download-only', '--reinstall', '--no-install-recommends'];
  await run(aptGet, [...options, ...fetchOnly, ...packages], env).catch((error: unknown) => {
    throw update.status === 'rejected' ? update.reason : error;
  });
  const files = await readdir(archives);
  return files.filter((file) => file.endsWith('.deb')).map((file) => join(archives, file));
}
