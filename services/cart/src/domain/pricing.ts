import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import { type Bin, sellerIdOf } from './bin.ts';
import type { BinContext } from './context.ts';

/** An agent cannot choose better prices by giving another address: an operator must confirm the move. */
export function agentPriceState({ movedFrom, place }: AgentSnapshot): string {
  return movedFrom ?? place.state;
}

/** The agent's state decides a bin's prices, and until it has an agent, the seller's. */
export function priceStateOf(bin: Bin, { homeStates }: BinContext): string | undefined {
  return bin.status === 'open' ? homeStates.get(sellerIdOf(bin) ?? '') : bin.submission.priceState;
}
