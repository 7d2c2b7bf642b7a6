import { createHash } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installFromCondaForge } from '@tunlo/local-servers/programs/conda-source';
import { debianSource } from '@tunlo/local-servers/programs/debian-source';
import { cacheFolder, findProgram } from '@tunlo/local-servers/programs/find-program';
import { mongodbProgram } from '@tunlo/local-servers/programs/mongodb-program';
import { natsProgram } from '@tunlo/local-servers/programs/nats-program';
import type { Program } from '@tunlo/local-servers/programs/program';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  export interface ProvidedContext {
    /** `bin` is the folder of the programs from conda-forge. */
    programs: { bin: string; mongod: string; natsServer: string; promtool: string };
  }
}

/** Node and Caddy are the releases that the images have. */
const FROM_CONDA_FORGE = [
  'nodejs=24',
  'caddy=2.11',
  'docker-compose',
  'actionlint',
  'etcd',
  'kubernetes-server=1.34',
  'kubernetes-client=1.34',
];

const promtoolProgram: Program = {
  title: 'promtool',
  commands: ['promtool'],
  oldest: [2, 30],
  sources: [debianSource(['prometheus'], async (root) => join(root, 'usr/bin/promtool'))],
  advice: 'Install Prometheus so that `promtool` is on PATH.',
};

async function condaPrograms(): Promise<string> {
  const name = createHash('sha256').update(FROM_CONDA_FORGE.join()).digest('hex').slice(0, 8);
  const prefix = join(cacheFolder(process.env), `deploy-checks-${name}`);
  const stamp = join(prefix, 'complete');
  if (!existsSync(stamp)) {
    console.info(`Getting ${FROM_CONDA_FORGE.join(', ')} from conda-forge (first time only)`);
    rmSync(prefix, { recursive: true, force: true });
    await installFromCondaForge(prefix, FROM_CONDA_FORGE, process.env);
    writeFileSync(stamp, '');
  }
  return join(prefix, 'bin');
}

export default async function fetchPrograms(project: TestProject): Promise<void> {
  const find = (program: Program): Promise<string> =>
    findProgram(program, { env: process.env, report: console.info });
  // Two conda commands at once would wait on the same lock.
  const mongod = await find(mongodbProgram);
  const [bin, natsServer, promtool] = await Promise.all([
    condaPrograms(),
    find(natsProgram),
    find(promtoolProgram),
  ]);
  project.provide('programs', { bin, mongod, natsServer, promtool });
}
