import { type Due, isIdle, oldestFirst } from './due.ts';

function runTo(amountKobo: number, dues: readonly Due[]): Due[] | null {
  let sumKobo = 0;
  for (const [index, due] of dues.entries()) {
    sumKobo += due.amountKobo;
    if (sumKobo === amountKobo) return dues.slice(0, index + 1);
  }
  return null;
}

/**
 * Finds the dues that a forgotten transfer paid. Its reference names the oldest, and the rest are those of
 * the same payee that follow it and add up to its amount.
 */
export function duesPaidBy(amountKobo: number, oldest: Due, payeesDues: readonly Due[]): Due[] | null {
  if (!isIdle(oldest)) return null;
  const line = oldestFirst([oldest, ...payeesDues.filter((due) => due.id !== oldest.id && isIdle(due))]);
  const following = line.slice(line.indexOf(oldest));
  const sameAccount = following.filter((due) => due.accountId === oldest.accountId);
  return runTo(amountKobo, sameAccount) ?? runTo(amountKobo, following);
}
