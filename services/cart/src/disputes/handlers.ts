import type { DisputeView } from '@tunlo/contracts/cart/disputes';
import type { disputesApi } from '@tunlo/contracts/cart/disputes-api';
import { mapPage } from '@tunlo/contracts/page';
import type { Handlers } from '@tunlo/service-kit/http/router';
import type { Cart } from '../cart.ts';
import type { Person } from '../domain/context.ts';
import { summaryOf } from '../domain/dispute.ts';
import { decideDispute } from './commands/decide.ts';
import { answerCash, openDispute } from './commands/open.ts';
import { addNote, addPhoto } from './commands/write.ts';
import { disputeCase, disputePhoto, oneDispute, saleDisputes } from './queries.ts';

export function disputeHandlers(cart: Cart): Handlers<typeof disputesApi> {
  /** A command that answers with its dispute as it then stands. */
  function changing<Input extends { disputeId: string }>(
    change: (cart: Cart, person: Person, input: Input) => Promise<void>,
  ): (input: Input, call: { caller: Person }) => Promise<DisputeView> {
    return async (input: Input, { caller }: { caller: Person }): Promise<DisputeView> => {
      await change(cart, caller, input);
      return oneDispute(cart, caller, input.disputeId);
    };
  }

  return {
    saleDisputes: ({ binId }, { caller }) => saleDisputes(cart, caller, binId),
    openDispute: async (input, { caller }) =>
      oneDispute(cart, caller, (await openDispute(cart, caller, input)).id),
    async answerCash(input, { caller }) {
      await answerCash(cart, caller, input);
      return saleDisputes(cart, caller, input.binId);
    },
    dispute: ({ disputeId }, { caller }) => oneDispute(cart, caller, disputeId),
    myDisputes: async (input, { caller }) =>
      mapPage(await cart.disputes.ofUser(caller.userId, input), summaryOf),
    addDisputeNote: changing(addNote),
    addDisputePhoto: changing(addPhoto),
    disputePhoto: (input, { caller }) => disputePhoto(cart, caller, input),

    disputeQueue: async ({ status, ...request }) =>
      mapPage(await cart.disputes.queue(status, request), summaryOf),
    disputeBacklog: () => cart.disputes.backlog(),
    disputeCase: ({ disputeId }, { caller }) => disputeCase(cart, caller, disputeId),
    decideDispute: changing(decideDispute),
  };
}
