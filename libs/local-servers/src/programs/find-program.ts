import { mkdir, mkdtemp, realpath, rm, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf } from '../message-of.ts';
import { onPath, run } from './commands.ts';
import type { Environment, Program, Source } from './program.ts';

export interface Search {
  readonly env: Environment;
  readonly report: (progress: string) => void;
}

/** The path of a working copy of the program: from PATH, from the cache, or else from each source in turn. */
export async function findProgram(program: Program, { env, report }: Search): Promise<string> {
  const failures: string[] = [];
  for (const candidate of onPath(program.commands, env)) {
    const fault = await faultOf(candidate, program, env);
    if (!fault) return candidate;
    failures.push(`PATH: ${fault}`);
  }

  const link = join(cacheFolder(env), program.commands[0]);
  if (!(await faultOf(link, program, env))) return realpath(link);

  for (const source of program.sources) {
    report(`Getting ${program.title} from ${source.name} (first time only)`);
    try {
      await installAt(link, program, source, env);
      return realpath(link);
    } catch (error) {
      failures.push(`${source.name}: ${messageOf(error)}`);
    }
  }
  const reasons = failures.map((failure) => `  - ${failure}`);
  throw new Error([`Could not get ${program.title}.`, ...reasons, program.advice].join('\n'));
}

/** For a program that `findProgram` gave. */
export async function isAtLeast(
  executable: string,
  oldest: Program['oldest'],
  env: Environment,
): Promise<boolean> {
  return (await faultOf(executable, { oldest }, env)) === null;
}

export function cacheFolder(env: Environment): string {
  return resolve(env.TUNLO_CACHE || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tunlo'));
}

/**
 * Each attempt fills a folder of its own, and is published as a link only once it is seen to run. So an
 * interrupted attempt is never used, and two starts that race need no lock.
 */
async function installAt(link: string, program: Program, source: Source, env: Environment): Promise<void> {
  await mkdir(cacheFolder(env), { recursive: true });
  const folder = await mkdtemp(`${link}-`);
  let isPublished = false;
  try {
    const executable = await source.install(folder, env);
    const fault = await faultOf(executable, program, env);
    if (fault) throw new Error(fault);
    isPublished = await publish(executable, link, async () => !(await faultOf(link, program, env)));
  } finally {
    if (!isPublished) await rm(folder, { recursive: true, force: true });
  }
}

/** False if another start has published a working copy first. A broken link is replaced. */
async function publish(
  executable: string,
  link: string,
  linkWorks: () => Promise<boolean>,
): Promise<boolean> {
  try {
    await symlink(executable, link);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (await linkWorks()) return false;
    await rm(link, { force: true });
    return publish(executable, link, linkWorks);
  }
}

/** Why this executable won't do, or null if it will. */
async function faultOf(
  executable: string,
  { oldest }: Pick<Program, 'oldest'>,
  env: Environment,
): Promise<string | null> {
  try {
    const version = /(\d+)\.(\d+)(\.\d+)?/.exec(await run(executable, ['--version'], env));
    if (!version) return `${executable} does not tell its version`;
    const lead = Number(version[1]) - oldest[0] || Number(version[2]) - oldest[1];
    return lead >= 0 ? null : `${executable} is ${version[0]}, and ${oldest.join('.')} or later is needed`;
  } catch (error) {
    return messageOf(error);
  }
}
