import { linkSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';

/**
 * Takes a lock file for this process, until it is released or the process ends. A lock whose holder has died is
 * taken over.
 *
 * @param {string} file
 * @returns {{ release: () => void } | { holder: number }}
 */
export function tryLock(file) {
  while (!create(file)) {
    const holder = liveHolder(file);
    if (holder) return { holder };
  }
  const release = () => {
    process.off('exit', release);
    rmSync(file, { force: true });
  };
  process.once('exit', release);
  return { release };
}

/**
 * A link appears with its contents or not at all, so no one reads a half-written lock.
 *
 * @param {string} file
 * @returns {boolean}
 */
function create(file) {
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, String(process.pid));
  try {
    linkSync(draft, file);
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    return false;
  } finally {
    rmSync(draft);
  }
}

/**
 * Removes a stale lock. One from before the machine started is stale whoever has that id now.
 *
 * @param {string} file
 * @returns {number | null}
 */
function liveHolder(file) {
  try {
    const pid = Number(readFileSync(file, 'utf8'));
    const isFromThisBoot = statSync(file).mtimeMs > Date.now() - uptime() * 1000;
    if (isFromThisBoot && pid > 0 && pid !== process.pid && isAlive(pid)) return pid;
    rmSync(file);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
  return null;
}

/**
 * @param {number} pid
 * @returns {boolean}
 */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing reaps orphans, as in many containers, a dead process still takes signals.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/**
 * @param {unknown} error
 * @returns {string | undefined}
 */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}
