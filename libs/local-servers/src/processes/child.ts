import { spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import type { Environment } from '../programs/program.ts';
import { logSize, logTail } from './log-file.ts';

const STOP_GRACE_MS = 10_000;

export interface Command {
  readonly name: string;
  readonly executable: string;
  readonly args: readonly string[];
  readonly env: Environment;
}

export interface Ending {
  readonly isClean: boolean;
  /** Completes "cart …", as in "exited with code 1". */
  readonly how: string;
}

/** One run of a command, with its output appended to a log. */
export interface Child {
  readonly pid: number | undefined;
  readonly ended: Promise<Ending>;
  /** An error that says what happened and quotes the end of this run's log. */
  failure(what: string): Error;
  stop(): Promise<void>;
}

export function startChild({ name, executable, args, env }: Command, logFile: string): Child {
  const logOffset = logSize(logFile);
  const log = openSync(logFile, 'a');
  // In a group of its own, it is spared the terminal's Ctrl-C and can be stopped in its turn.
  const child = spawn(executable, args, { env, detached: true, stdio: ['ignore', log, log] });
  closeSync(log);
  const ended = new Promise<Ending>((resolve) => {
    child.on('error', (error) => resolve({ isClean: false, how: `could not run (${error.message})` }));
    child.once('exit', (code, signal) =>
      resolve({ isClean: code === 0, how: signal ? `was ended by ${signal}` : `exited with code ${code}` }),
    );
  });
  return {
    pid: child.pid,
    ended,
    failure: (what) => new Error(`${name} ${what}. The end of ${logFile}:\n${logTail(logFile, logOffset)}`),
    async stop(): Promise<void> {
      child.kill('SIGTERM');
      child.kill('SIGCONT');
      const impatience = setTimeout(() => child.kill('SIGKILL'), STOP_GRACE_MS);
      await ended;
      clearTimeout(impatience);
    },
  };
}
