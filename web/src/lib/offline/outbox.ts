import { noteStorageFailure } from '../storage.ts';
import type { BinChange, Conflict } from './bin-change.ts';
import { changeRecord, readRecord } from './phone-store.ts';

export interface Unsent {
  /** Oldest first. */
  waiting: BinChange[];
  conflicts: Conflict[];
}

/** One user's unsent changes, shared by all their tabs. */
export interface Outbox {
  current: () => Unsent;
  /** Shows at once, and is stored by the time that it resolves. */
  update: (change: (unsent: Unsent) => Unsent) => Promise<void>;
  reload: () => Promise<void>;
  subscribe: (listener: () => void) => () => void;
  /** False once storage has failed, after which the changes last only as long as this page. */
  isStored: () => boolean;
}

const NOTHING: Unsent = { waiting: [], conflicts: [] };

export function openOutbox(username: string): Outbox {
  const listeners = new Set<() => void>();
  let otherTabs: BroadcastChannel | undefined;
  let unsent = NOTHING;
  let stored = true;
  let updates = 0;

  function show(next: Unsent): void {
    unsent = next;
    for (const listener of listeners) listener();
  }

  function giveUpStoring(error: unknown): undefined {
    stored = false;
    noteStorageFailure(error);
  }

  async function reload(): Promise<void> {
    const updatesBefore = updates;
    const read = await readRecord<Unsent>('changes', username).catch(giveUpStoring);
    // A tap made during the read is not in it, and does a read of its own.
    if (stored && updates === updatesBefore) show(read ?? NOTHING);
  }

  async function update(change: (unsent: Unsent) => Unsent): Promise<void> {
    updates++;
    show(change(unsent));
    if (!stored) return;
    await changeRecord<Unsent>('changes', username, (held = NOTHING) => change(held)).catch(giveUpStoring);
    otherTabs?.postMessage(null);
    await reload();
  }

  function subscribe(listener: () => void): () => void {
    if (listeners.size === 0) {
      // Before iOS 15.4, a tab learns of another's changes when it next makes or sends one.
      if ('BroadcastChannel' in window) {
        otherTabs = new BroadcastChannel('outbox');
        otherTabs.onmessage = reload;
      }
      void reload();
    }
    listeners.add(listener);
    return (): void => {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      otherTabs?.close();
      otherTabs = undefined;
    };
  }

  return { current: () => unsent, update, reload, subscribe, isStored: () => stored };
}
