import { hash, verify } from '@node-rs/argon2';
import { refuseCommonly } from '@tunlo/contracts/refusal';

/** Argon2id, the library's default, at OWASP's least recommended cost. A hash records its own cost. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
/** More than this would outlast their callers' deadlines, so they are refused at once. */
const MOST_UNDER_WAY = 100;

/** Both are slow on purpose, so neither belongs inside a transaction. */
export type Passwords = {
  hash(password: string): Promise<string>;
  /** With no hash it does the same work, so that the time taken does not tell whether a name exists. */
  matches(passwordHash: string | undefined, password: string): Promise<boolean>;
};

export function createPasswords(): Passwords {
  let underWay = 0;

  async function bounded<T>(work: () => Promise<T>): Promise<T> {
    if (underWay >= MOST_UNDER_WAY) throw refuseCommonly('unavailable');
    underWay++;
    try {
      return await work();
    } finally {
      underWay--;
    }
  }

  const hashOf = (password: string): Promise<string> => bounded(() => hash(password, COST));

  return {
    hash: hashOf,
    async matches(passwordHash: string | undefined, password: string): Promise<boolean> {
      if (passwordHash !== undefined) return bounded(() => verify(passwordHash, password));
      await hashOf(password);
      return false;
    },
  };
}
