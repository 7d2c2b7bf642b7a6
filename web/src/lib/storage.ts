type TextStore = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Storage may be full or blocked. Tunlo still works then, for as long as there is a signal. */
export function noteStorageFailure(error: unknown): undefined {
  console.warn("The phone's storage cannot be used", error);
}

/** The browser's storage, or from its first failure on, one that lasts as long as the page. */
export function safeStorage(name: 'localStorage' | 'sessionStorage'): TextStore {
  const inMemory = new Map<string, string>();
  let works = true;

  function attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return works ? use(window[name]) : undefined;
    } catch (error) {
      works = false;
      return noteStorageFailure(error);
    }
  }

  return {
    getItem(key: string): string | null {
      const stored = attempt((storage) => storage.getItem(key));
      return (works ? stored : inMemory.get(key)) ?? null;
    },
    setItem(key: string, value: string): void {
      inMemory.set(key, value);
      attempt((storage) => storage.setItem(key, value));
    },
    removeItem(key: string): void {
      inMemory.delete(key);
      attempt((storage) => storage.removeItem(key));
    },
  };
}

export const tabStorage = safeStorage('sessionStorage');

/** Holds what a signed-in user has entered and not yet sent. */
export const DRAFTS_KEY = 'drafts';
