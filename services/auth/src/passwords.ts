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

/** Keyboards send `é` as one code point or as two. New hashes are of the first form, but a stored one may be of any. */
function spellingsOf(password: string): Set<string> {
  return new Set([password.normalize('NFC'), password, password.normalize('NFD')]);
}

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

  const hashOf = (password: string): Promise<string> => bounded(() => hash(password.normalize('NFC'), COST));

  return {
    hash: hashOf,
    async matches(passwordHash: string | undefined, password: string): Promise<boolean> {
      for (const spelling of spellingsOf(password)) {
        if (passwordHash === undefined) await hashOf(spelling);
        else if (await bounded(() => verify(passwordHash, spelling))) return true;
      }
      return false;
    },
  };
}
