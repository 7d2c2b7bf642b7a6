import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isAlive } from '../bootstrap/pid-lock.js';

/**
 * A program's file names each chunk that it loads by a hash, so it changes whenever any of its code does.
 *
 * @param {string} folder
 * @returns {Map<string, string>} The contents of each file, by its name without `.js`.
 */
function readPrograms(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith('.js'));
  return new Map(files.map((file) => [basename(file, '.js'), readFileSync(join(folder, file), 'utf8')]));
}

/**
 * @param {string} folder Where the programs are built.
 * @param {string} processesFile The demo's list of what it runs.
 * @returns {() => void} Ends each process whose program has changed since the last call. The demo starts it again.
 */
export function restarter(folder, processesFile) {
  let running = readPrograms(folder);
  return () => {
    const built = readPrograms(folder);
    for (const [name, pid] of Object.entries(JSON.parse(readFileSync(processesFile, 'utf8')))) {
      const program = name.replace(/-\d+$/, '');
      if (built.get(program) !== running.get(program) && isAlive(pid)) process.kill(pid, 'SIGTERM');
    }
    running = built;
  };
}
