import { hash, verify } from '@node-rs/argon2';
import { shedPast } from '@tunlo/service-kit/shed';

/** Argon2id, the library's default, at OWASP's least recommended cost. A hash records its own cost. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
/** More than this would outlast their callers' deadlines, so they are refused at once. */
export const MOST_HASHING = 100;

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
  const shed = shedPast(MOST_HASHING);
  const hashOf = shed((password: string) => hash(password.normalize('NFC'), COST));
  const isHashOf = shed((passwordHash: string, password: string) => verify(passwordHash, password));

  return {
    hash: hashOf,
    async matches(passwordHash: string | undefined, password: string): Promise<boolean> {
      for (const spelling of spellingsOf(password)) {
        if (passwordHash === undefined) await hashOf(spelling);
        else if (await isHashOf(passwordHash, spelling)) return true;
      }
      return false;
    },
  };
}
