import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BinSold } from '@tunlo/contracts/cart/events';
import { SECOND_MS } from '@tunlo/units/time';
import type { Journal } from '../journal.ts';
import { primaryAmong } from '../replica-set.ts';
import { type Stage, transfersAt, withNats } from '../stage.ts';
import { onceUp, until } from '../until.ts';
import type { Fault } from './plan.ts';

/** A provider's fault is kept up this much longer if no transfer has met it yet. */
const WAIT_FOR_A_TRANSFER_MS = 10 * SECOND_MS;
/** How long trade goes on under a new primary before the old one comes back. */
const ON_TWO_NODES_MS = 3 * SECOND_MS;

function signalIfAlive(pid: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return false;
    throw error;
  }
}

/** Signals one of this demo's own processes, waiting for it if it is between lives, and answers with its pid. */
async function signal({ demo, stop }: Stage, name: string, which: NodeJS.Signals): Promise<number> {
  for (;;) {
    const pid = demo.processes()[name];
    if (!pid) throw new Error(`The demo has no process named ${name}`);
    if (signalIfAlive(pid, which)) return pid;
    await until(() => demo.processes()[name] !== pid, stop);
  }
}

async function kill(stage: Stage, name: string): Promise<void> {
  const pid = await signal(stage, name, 'SIGKILL');
  await until(() => stage.demo.processes()[name] !== pid, stage.stop);
}

async function whileFrozen(stage: Stage, name: string, work: () => Promise<void>): Promise<void> {
  const pid = await signal(stage, name, 'SIGSTOP');
  try {
    await work();
  } finally {
    if (stage.demo.processes()[name] === pid) signalIfAlive(pid, 'SIGCONT');
  }
}

/** A frozen one wakes still believing that it is primary, and rolls back what the others never had. */
async function losePrimary({ mongodbNodes, stop }: Stage, how: 'killed' | 'frozen'): Promise<void> {
  const primary = await onceUp(() => primaryAmong(mongodbNodes), stop);
  const others = mongodbNodes.filter((node) => node !== primary);
  await (how === 'killed' ? primary.kill() : primary.signal('SIGSTOP'));
  await onceUp(() => primaryAmong(others), stop);
  await sleep(ON_TWO_NODES_MS, undefined, { signal: stop });
  await (how === 'killed' ? primary.start() : primary.signal('SIGCONT'));
  await onceUp(async () => until(async () => !(await primary.isPrimary()), stop), stop);
}

function publishSale(stage: Stage, payload: string): Promise<unknown> {
  const subject = `${stage.namespace}.cart.${BinSold.type}._`;
  return withNats(stage, (nats) => nats.jetstream().publish(subject, payload));
}

/** The runner restarts NATS at once, so the store goes while the old process can neither write nor die. */
async function deleteStore(stage: Stage, { poisons }: Journal): Promise<void> {
  await whileFrozen(stage, 'nats', async () => {
    await rm(join(stage.demo.dataFolder, 'nats'), { recursive: true, force: true });
    await kill(stage, 'nats');
  });
  // The services put their events back from their outboxes. Poison is in none of them.
  for (const payload of poisons) await publishSale(stage, payload);
}

function setTransferFault({ demo, stop }: Stage, transfer: string): Promise<void> {
  return onceUp(async () => {
    const headers = { 'content-type': 'application/json' };
    const body = JSON.stringify({ transfer });
    const response = await fetch(`${demo.sandboxUrl}/faults`, { method: 'PUT', headers, body });
    if (!response.ok) throw new Error(`The sandbox refused the fault: ${await response.text()}`);
  }, stop);
}

async function upsetProvider(stage: Stage, { how, forMs }: Fault & { kind: 'provider' }): Promise<void> {
  await setTransferFault(stage, how);
  const before = (await transfersAt(stage)).length;
  await sleep(forMs, undefined, { signal: stage.stop });
  const giveUpMs = Date.now() + (how === 'down' ? 0 : WAIT_FOR_A_TRANSFER_MS);
  const isOver = async (): Promise<boolean> =>
    Date.now() >= giveUpMs || (await transfersAt(stage)).length > before;
  await until(isOver, stage.stop, SECOND_MS / 2);
  await setTransferFault(stage, 'ok');
}

/** In turn, a sale with no sale in it and one that is not even JSON. */
async function poison(stage: Stage, { poisons }: Journal): Promise<void> {
  const id = `poison-${poisons.length + 1}`;
  const { type, version } = BinSold;
  const hollow = JSON.stringify({ id, type, version, at: new Date().toISOString(), data: { sale: null } });
  const payload = poisons.length % 2 === 0 ? hollow : hollow.slice(0, -10);
  poisons.push(payload);
  await publishSale(stage, payload);
}

/** Ends when the fault has. What it broke is the product's to mend. */
export function inflict(stage: Stage, fault: Fault, journal: Journal): Promise<void> {
  switch (fault.kind) {
    case 'kill':
      return kill(stage, fault.target);
    case 'pause':
      return whileFrozen(stage, fault.target, () => sleep(fault.forMs, undefined, { signal: stage.stop }));
    case 'losePrimary':
      return losePrimary(stage, fault.how);
    case 'deleteStore':
      return deleteStore(stage, journal);
    case 'provider':
      return upsetProvider(stage, fault);
    case 'poison':
      return poison(stage, journal);
  }
}
