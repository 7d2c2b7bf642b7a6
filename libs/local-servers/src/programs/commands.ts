import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import type { Environment } from './program.ts';

const RUN_TIMEOUT_MS = 10 * 60_000;
const MAX_OUTPUT_BYTES = 32 * 1024 * 1024;

/** Every file on PATH that has one of these names, the first name's first. */
export function onPath(names: readonly string[], env: Environment): string[] {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).filter(existsSync);
}

/** Runs a command to its end and returns what it printed. A failure quotes its last words. */
export function run(command: string, args: readonly string[], env: Environment): Promise<string> {
  return new Promise((succeed, fail) => {
    const options = { env, timeout: RUN_TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES };
    const abandon = (): void => void child.kill();
    process.once('exit', abandon);
    const child = execFile(command, args, options, (error, stdout, stderr) => {
      process.off('exit', abandon);
      if (!error) return succeed(stdout);
      const lastWords = stderr.trim().split('\n').slice(-3).join(' ') || error.message;
      fail(new Error(`${command} failed: ${lastWords}`, { cause: error }));
    });
  });
}
