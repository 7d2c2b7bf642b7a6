import { newCommandId } from '../../../lib/retry.ts';
import { useKeptState } from '../../../lib/use-kept-state.ts';

type Send = <Input extends object, Result>(
  input: Input,
  mutate: (command: Input & { commandId: string }) => Promise<Result>,
) => Promise<Result>;

/**
 * Sends the same input under the same command id until it is answered. The id outlasts a reload, as the typing does,
 * so a lost reply never makes a second record.
 */
export function useSendOnce(name: string): Send {
  const [unanswered, keep] = useKeptState<{ content: string; id: string } | null>(`command:${name}`, null);
  return async (input, mutate) => {
    const content = JSON.stringify(input);
    const id = unanswered?.content === content ? unanswered.id : newCommandId();
    keep({ content, id });
    const result = await mutate({ ...input, commandId: id });
    keep(null);
    return result;
  };
}
