import type { Directory } from '@tunlo/contracts/agent/views';
import type { CollectionRequest } from '@tunlo/contracts/cart/collection-form';
import type { MyBin, Quote } from '@tunlo/contracts/cart/views';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { errorResponseOf } from '../../../lib/errors.ts';
import { haveSameLines } from '../../../lib/offline/bin-change.ts';
import { useOutbox } from '../../../lib/offline/use-my-bin.ts';
import { sellPath } from '../../../lib/paths.ts';
import { newCommandId } from '../../../lib/retry.ts';
import { showError, showProblem } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useForgetCollection } from '../../../lib/use-forget-collection.ts';
import { useKeepPlace } from './use-keep-place.ts';

/** An agent's prices, where they are not those that the seller was looking at. */
export interface OtherPrices {
  seen: MyBin;
  quote: Quote;
  accept: () => void;
  decline: () => void;
}

export interface Selection {
  otherPrices: OtherPrices | undefined;
  allows: (agentId: string) => boolean;
  select: (agentId: string, collection?: CollectionRequest) => void;
  sendingTo: string | undefined;
  wouldHold: (agentId: string) => boolean;
}

type Addressee = { agentId: string; collection?: CollectionRequest };

/** Asked apart from the list, which must not wait on settlement. With no answer, the sell screen warns instead. */
function useHeldAgents(bin: MyBin | undefined, pages: readonly Directory[]): string[] {
  const amountKobo = bin?.totalKobo ?? 0;
  const answers = trpc.useQueries((api) =>
    pages.map(({ items }) =>
      api.payment.wouldHold(
        { agentIds: items.map(({ id }) => id), amountKobo },
        { enabled: amountKobo > 0 && items.length > 0 },
      ),
    ),
  );
  return answers.flatMap(({ data }) => data ?? []);
}

/** Sending the seller's bin, as they see it, to one of the listed agents. */
export function useSelection(bin: MyBin | undefined, pages: readonly Directory[]): Selection {
  const { t } = useTranslation(['agents', 'shell']);
  const navigate = useNavigate();
  const { outbox, sender } = useOutbox();
  const [sendingTo, setSendingTo] = useState<string>();
  const [otherPrices, setOtherPrices] = useState<OtherPrices>();
  const utils = trpc.useUtils();
  const held = useHeldAgents(bin, pages);
  const keepPlace = useKeepPlace();
  const forgetCollection = useForgetCollection();
  const submit = trpc.bin.submit.useMutation({
    onSuccess: async (submitted, { agentId }) => {
      const agent = pages.flatMap(({ items }) => items).find(({ id }) => id === agentId);
      if (agent) keepPlace(agent);
      forgetCollection();
      // A read that is still on its way has the bin as open.
      await utils.bin.mine.cancel();
      utils.bin.mine.setData(undefined, submitted);
      void navigate(sellPath(agentId));
    },
  });

  function fail(error: unknown): void {
    showError(error);
    // The agent may have stopped buying, or the bin changed on another phone.
    void utils.agents.directory.invalidate();
    void utils.bin.mine.invalidate();
  }

  /** The bin goes at the prices of `lines` or not at all. If the agent's differ, the seller is shown them. */
  async function send(to: Addressee, seen: MyBin, { lines }: Pick<Quote, 'lines'>): Promise<void> {
    const { agentId } = to;
    const seenPrices = Object.fromEntries(lines.map(({ productId, koboPerKg }) => [productId, koboPerKg]));
    try {
      await submit.mutateAsync({
        ...to,
        binId: seen.id,
        revision: seen.revision,
        seenPrices,
        commandId: newCommandId(),
      });
    } catch (error) {
      if (errorResponseOf(error)?.refusal?.code !== 'cart.pricesDiffer') throw error;
      const quote = await utils.client.bin.quote.query({ agentId });
      const decline = (): void => setOtherPrices(undefined);
      const accept = (): void => {
        decline();
        sending(agentId, () => send(to, seen, quote));
      };
      setOtherPrices({ seen, quote, accept, decline });
    }
  }

  function sending(agentId: string, work: () => Promise<void>): void {
    setSendingTo(agentId);
    void work()
      .catch(fail)
      .finally(() => setSendingTo(undefined));
  }

  const stop = (cause: string): void => showProblem(t('directory.notSent'), cause);

  /** The changes that are still on the phone go first, and the agent gets the bin only if all of them were made. */
  async function select(to: Addressee): Promise<void> {
    await sender.sendWaiting();
    const { length: count } = outbox.current().waiting;
    if (count > 0) return stop(t('shell:signal.waiting', { count }));
    const saved = await utils.bin.mine.ensureData();
    if (bin && !haveSameLines(bin, saved)) return stop(t('directory.binDiffers'));
    const { id, revision } = saved;
    const seen = { ...(bin ?? saved), id, revision };
    await send(to, seen, seen);
  }

  function allows(agentId: string): boolean {
    const taken = sendingTo ?? bin?.submission?.agentId;
    return taken ? taken === agentId : bin?.lines.length !== 0;
  }

  return {
    allows,
    sendingTo,
    otherPrices,
    select: (agentId, collection) => sending(agentId, () => select({ agentId, collection })),
    wouldHold: (agentId) => held.includes(agentId),
  };
}
