import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../message-of.ts';
import { type Child, type Command, startChild } from './child.ts';
import { rotateIfLarge } from './log-file.ts';
import { untilReady } from './until-ready.ts';
import { startWatchdog, type Watchdog } from './watchdog.ts';

const READY_LIMIT_MS = 180_000;
const FIRST_RESTART_DELAY_MS = 100;
const LONGEST_RESTART_DELAY_MS = 5000;
const STEADY_AFTER_MS = 5000;
const LOG_CHECK_MS = 30_000;

export interface Server extends Command {
  /** Throws until the server is usable. */
  checkReady(): Promise<void>;
}

export interface SupervisorOptions {
  readonly logFolder: string;
  readonly report: (news: string) => void;
  /** Told the id of each server whenever one starts or restarts. */
  readonly onChange?: (pids: Record<string, number>) => void;
}

/** Starts servers in stages, restarts any that dies, and stops the stages in reverse. */
export class Supervisor {
  readonly #options: SupervisorOptions;
  readonly #children = new Map<string, Child>();
  readonly #stages: string[][] = [];
  readonly #pids: Record<string, number> = {};
  readonly #stopping = new AbortController();
  readonly #watchdog: Watchdog;
  readonly #logTimer: NodeJS.Timeout;
  #stopped: Promise<void> | undefined;

  constructor(options: SupervisorOptions) {
    this.#options = options;
    mkdirSync(options.logFolder, { recursive: true });
    this.#watchdog = startWatchdog((error) => options.report(`The watchdog is gone: ${error.message}`));
    this.#logTimer = setInterval(() => this.#rotateLogs(), LOG_CHECK_MS).unref();
  }

  /** Starts one stage and waits until all of it is ready. A server that dies before that is an error. */
  async start(servers: readonly Server[]): Promise<void> {
    this.#stages.push(servers.map(({ name }) => name));
    await Promise.all(servers.map((server) => this.#bringUp(server)));
  }

  /** Runs a command that is meant to end, and throws unless it ends well. */
  async runOnce(command: Command): Promise<void> {
    this.#stages.push([command.name]);
    const child = this.#spawn(command);
    const { isClean, how } = await child.ended;
    this.#stopping.signal.throwIfAborted();
    if (!isClean) throw child.failure(how);
  }

  stop(): Promise<void> {
    this.#stopped ??= this.#stopStages();
    return this.#stopped;
  }

  async #stopStages(): Promise<void> {
    this.#stopping.abort();
    clearInterval(this.#logTimer);
    for (const stage of this.#stages.toReversed()) {
      await Promise.all(stage.map((name) => this.#children.get(name)?.stop()));
    }
    await this.#watchdog.dismiss();
  }

  async #bringUp(server: Server): Promise<void> {
    const child = this.#spawnServer(server);
    const death = new AbortController();
    void child.ended.then(({ how }) => death.abort(new Error(`${how} while starting`)));
    try {
      await untilReady(() => server.checkReady(), READY_LIMIT_MS, death.signal);
    } catch (error) {
      this.#stopping.signal.throwIfAborted();
      throw child.failure(messageOf(error));
    }
    this.#keepAlive(server, child).catch((error: unknown) =>
      this.#options.report(`${server.name} can't be restarted: ${messageOf(error)}`),
    );
  }

  async #keepAlive(server: Server, first: Child): Promise<void> {
    let delayMs = 0;
    for (let child = first; ; child = this.#spawnServer(server)) {
      const startedAt = performance.now();
      const { how } = await child.ended;
      if (this.#stopping.signal.aborted) return;
      this.#options.report(`${server.name} ${how}; restarting it. Its log is ${this.#logFile(server.name)}`);
      if (performance.now() - startedAt > STEADY_AFTER_MS) delayMs = 0;
      delayMs = Math.min(delayMs * 2 || FIRST_RESTART_DELAY_MS, LONGEST_RESTART_DELAY_MS);
      await sleep(delayMs, undefined, { ref: false });
      if (this.#stopping.signal.aborted) return;
    }
  }

  /** A dead server keeps its entry until its successor has one, so that a reader never misses a name. */
  #spawnServer(server: Server): Child {
    const child = this.#spawn(server);
    if (child.pid) {
      this.#pids[server.name] = child.pid;
      this.#options.onChange?.({ ...this.#pids });
    }
    return child;
  }

  #spawn(command: Command): Child {
    this.#stopping.signal.throwIfAborted();
    const child = startChild(command, this.#logFile(command.name));
    this.#children.set(command.name, child);
    this.#briefWatchdog();
    void child.ended.then(() => {
      this.#children.delete(command.name);
      this.#briefWatchdog();
    });
    return child;
  }

  #briefWatchdog(): void {
    this.#watchdog.watch([...this.#children.values()].flatMap(({ pid }) => pid ?? []));
  }

  #rotateLogs(): void {
    for (const name of this.#children.keys()) rotateIfLarge(this.#logFile(name));
  }

  #logFile(name: string): string {
    return join(this.#options.logFolder, `${name}.log`);
  }
}
