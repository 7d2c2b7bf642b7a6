import type { Directory } from '@tunlo/contracts/agent/views';
import type { MyBin } from '@tunlo/contracts/cart/views';
import { useNavigate } from 'react-router-dom';
import { sellPath } from '../../lib/paths.ts';
import { newCommandId } from '../../lib/retry.ts';
import { showError } from '../../lib/toast.ts';
import { trpc } from '../../lib/trpc.ts';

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

/** Sending the seller's bin to one of the listed agents. */
export function useSelection(bin: MyBin | undefined, pages: readonly Directory[]): Selection {
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const held = useHeldAgents(bin, pages);
  const submit = trpc.bin.submit.useMutation({
    onSuccess: (submitted, { agentId }) => {
      utils.bin.mine.setData(undefined, submitted);
      void navigate(sellPath(agentId));
    },
    onError: (error) => {
      showError(error);
      // The agent may have stopped buying, or the bin changed on another phone.
      void utils.agents.directory.invalidate();
      void utils.bin.mine.invalidate();
    },
  });
  const sendingTo = submit.isPending ? submit.variables.agentId : undefined;

  function allows(agentId: string): boolean {
    const taken = sendingTo ?? bin?.submission?.agentId;
    return taken ? taken === agentId : bin?.lines.length !== 0;
  }

  return {
    allows,
    sendingTo,
    select: (agentId) => submit.mutate({ agentId, commandId: newCommandId() }),
    wouldHold: (agentId) => held.includes(agentId),
  };
}
