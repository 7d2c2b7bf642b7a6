import { type Balance, balanceColumns, type Flow, type Quantity } from '@tunlo/contracts/settlement/stock';
import type { FlowTotal } from './movement.ts';
import { isNothing, negated, totalOf } from './stock.ts';

/** One holding's balance, from its totals up to the start of a period and up to its end. */
export function balanceOf(atStart: readonly FlowTotal[], atEnd: readonly FlowTotal[]): Balance {
  function during(flow: Flow): Quantity {
    const upTo = (totals: readonly FlowTotal[]): Quantity =>
      totalOf(totals.filter((total) => total.flow === flow));
    return totalOf([upTo(atEnd), negated(upTo(atStart))]);
  }
  return {
    opening: totalOf(atStart),
    received: during('received'),
    dispatched: negated(during('dispatched')),
    moved: during('moved'),
    counted: during('counted'),
    closing: totalOf(atEnd),
  };
}

export function sumOfBalances(balances: readonly Balance[]): Balance {
  const columns = balanceColumns.map((column) => [
    column,
    totalOf(balances.map((balance) => balance[column])),
  ]);
  return Object.fromEntries(columns) as Balance;
}

export function isBlank(balance: Balance): boolean {
  return balanceColumns.every((column) => isNothing(balance[column]));
}
