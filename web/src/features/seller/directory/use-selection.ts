import type { Directory } from '@tunlo/contracts/agent/views';
import type { MyBin } from '@tunlo/contracts/cart/views';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { haveSameLines } from '../../../lib/offline/bin-change.ts';
import { useOutbox } from '../../../lib/offline/use-my-bin.ts';
import { sellPath } from '../../../lib/paths.ts';
import { newCommandId } from '../../../lib/retry.ts';
import { showError, showProblem } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useKeepState } from './use-keep-state.ts';

export interface Selection {
  allows: (agentId: string) => boolean;
  select: (agentId: string) => void;
  sendingTo: string | undefined;
  wouldHold: (agentId: string) => boolean;
}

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
  const utils = trpc.useUtils();
  const held = useHeldAgents(bin, pages);
  const keepState = useKeepState();
  const submit = trpc.bin.submit.useMutation({
    onSuccess: async (submitted, { agentId }) => {
      keepState(pages.flatMap(({ items }) => items).find(({ id }) => id === agentId)?.state);
      // A read that is still on its way has the bin as open.
      await utils.bin.mine.cancel();
      utils.bin.mine.setData(undefined, submitted);
      void navigate(sellPath(agentId));
    },
    onError: (error) => {
      showError(error);
      // The agent may have stopped buying, or the bin changed on another phone.
      void utils.agents.directory.invalidate();
      void utils.bin.mine.invalidate();
    },
    onSettled: () => setSendingTo(undefined),
  });

  function stop(cause: string): void {
    setSendingTo(undefined);
    showProblem(t('directory.notSent'), cause);
  }

  /** The changes that are still on the phone go first, and the agent gets the bin only if all of them were made. */
  async function select(agentId: string): Promise<void> {
    setSendingTo(agentId);
    await sender.sendWaiting();
    const { length: count } = outbox.current().waiting;
    if (count > 0) return stop(t('shell:signal.waiting', { count }));
    const saved = utils.bin.mine.getData();
    if (bin && saved && !haveSameLines(bin, saved)) return stop(t('directory.binDiffers'));
    submit.mutate({ agentId, binId: saved?.id, revision: saved?.revision, commandId: newCommandId() });
  }

  function allows(agentId: string): boolean {
    const taken = sendingTo ?? bin?.submission?.agentId;
    return taken ? taken === agentId : bin?.lines.length !== 0;
  }

  return {
    allows,
    sendingTo,
    select,
    wouldHold: (agentId) => held.includes(agentId),
  };
}
