/** What anyone would try on this site first: one of its own words, with only digits and signs around it. */
const OWN_WORDS = /^[^a-z]*(tunlo|nigeria|naija|naira|lagos|recycle|operator|clerk|agent|seller)[^a-z]*$/;
// Published lists leave these two kinds out, as a rule finds them.
const REPEAT = /^(.{0,4})\1+$/u;
const RUNS = ['01234567890', '09876543210', 'abcdefghijklmnopqrstuvwxyz', 'zyxwvutsrqponmlkjihgfedcba'];

/** `listed` is in lower case. A capital letter, or a `!` at the end, makes a password no less common. */
export function isCommonPassword(password: string, listed: readonly string[]): boolean {
  const plain = password.normalize('NFKC').trim().toLowerCase();
  const isRun = RUNS.some((run: string): boolean => run.includes(plain));
  const isListed = listed.includes(plain) || listed.includes(plain.replace(/[!.@#]$/, ''));
  return isListed || isRun || REPEAT.test(plain) || OWN_WORDS.test(plain);
}
