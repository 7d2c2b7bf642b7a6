import { type Due, isIdle, oldestFirst } from './due.ts';
import { heldKobo } from './holds.ts';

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
  // A hold may have been lifted since the backup, or not.
  const isFree = (due: Due): boolean => heldKobo(due) === 0 && due.reason?.code !== 'settlement.why.disputed';
  const unheld = (dues: Due[]): Due[] => dues.filter((due) => due === oldest || isFree(due));
  const lines = [unheld(sameAccount), sameAccount, unheld(following), following];
  return lines.map((dues) => runTo(amountKobo, dues)).find(Boolean) ?? null;
}
