import { spawn } from 'node:child_process';

const SCRIPT = 'while read -r line; do pids=$line; done; [ -z "$pids" ] || kill -9 $pids';

export interface Watchdog {
  watch(pids: readonly number[]): void;
  dismiss(): Promise<void>;
}

/**
 * A process that is killed outright can't stop its children. This shell can: it reads their ids from a pipe,
 * and when the system closes that pipe it kills whichever were last named.
 */
export function startWatchdog(onLost: (error: Error) => void): Watchdog {
  const shell = spawn('/bin/sh', ['-c', SCRIPT], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  const closed = new Promise<void>((resolve) => shell.once('close', () => resolve()));
  shell.on('error', onLost);
  shell.stdin.on('error', onLost);
  return {
    watch: (pids) => void shell.stdin.write(`${pids.join(' ')}\n`),
    dismiss: () => {
      shell.stdin.end();
      return closed;
    },
  };
}
