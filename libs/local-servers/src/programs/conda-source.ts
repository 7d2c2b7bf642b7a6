import { join } from 'node:path';
import { onPath, run } from './commands.ts';
import type { Environment, Source } from './program.ts';

/** A conda-forge package, such as `mongodb=8.0`, in an environment of its own. */
export function condaSource(spec: string, command: string): Source {
  return {
    name: 'conda-forge',
    async install(folder: string, env: Environment): Promise<string> {
      const prefix = join(folder, 'env');
      await installFromCondaForge(prefix, [spec], env);
      return join(prefix, 'bin', command);
    },
  };
}

export async function installFromCondaForge(
  prefix: string,
  specs: readonly string[],
  env: Environment,
): Promise<void> {
  const [conda] = onPath(['micromamba', 'mamba', 'conda'], env);
  if (!conda) throw new Error('neither micromamba nor conda is on PATH');
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  await run(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...specs], env);
}
