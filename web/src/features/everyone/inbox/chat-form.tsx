import { MAX_CHAT_LENGTH } from '@tunlo/contracts/notification/limits';
import { SendHorizontal } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../../components/button.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { describeError, errorResponseOf } from '../../../lib/errors.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useCommandId } from '../../../lib/use-command-id.ts';
import styles from './chat.module.css';

export function ChatForm({ submissionId }: { submissionId: string }): ReactNode {
  const { t } = useTranslation('inbox');
  const { t: common } = useTranslation('common');
  const utils = trpc.useUtils();
  const commands = useCommandId();
  const [text, setText] = useState('');
  const { mutate, isPending, error } = trpc.inbox.sendChat.useMutation({
    onSuccess: (chat, sent) => {
      commands.forget();
      // Whatever was typed after the message, while it was on its way, stays.
      setText((typed) => (typed.startsWith(sent.text) ? typed.slice(sent.text.length) : typed));
      utils.inbox.chat.setData({ submissionId }, chat);
      // A message of the other person's may have crossed with this reply.
      void utils.inbox.chat.invalidate({ submissionId });
    },
  });

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    if (text.trim() !== '') mutate({ submissionId, text, commandId: commands.idFor(text) });
  }

  const problem = error
    ? (errorResponseOf(error)?.fields?.text ?? describeError(error, common)).join(' ')
    : undefined;
  return (
    <form className={styles.form} onSubmit={send}>
      <TextField
        hideLabel
        label={t('chat.label')}
        placeholder={t('chat.placeholder')}
        autoComplete="off"
        enterKeyHint="send"
        maxLength={MAX_CHAT_LENGTH}
        value={text}
        error={problem}
        onChange={({ target }) => setText(target.value)}
      />
      <IconButton
        type="submit"
        variant="primary"
        icon={SendHorizontal}
        label={t('chat.send')}
        busy={isPending}
      />
    </form>
  );
}
