import type { ChatMessage } from '@tunlo/contracts/notification/views';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { When } from '../../../components/figures.tsx';
import { Notice } from '../../../components/notice.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { trpc } from '../../../lib/trpc.ts';
import styles from './chat.module.css';
import { ChatForm } from './chat-form.tsx';

function Messages({ messages }: { messages: ChatMessage[] }): ReactNode {
  const { t } = useTranslation('inbox');
  const log = useRef<HTMLDivElement>(null);
  const count = messages.length;
  useLayoutEffect(() => {
    if (count > 0) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [count]);
  return (
    // Focusable once it has messages, so that a keyboard can scroll it.
    <div
      ref={log}
      className={styles.log}
      role="log"
      aria-label={t('chat.log')}
      tabIndex={count > 0 ? 0 : undefined}
    >
      {count === 0 && <p className="muted">{t('chat.none')}</p>}
      {messages.map(({ id, mine, text, at }) => (
        <div key={id} className={styles.message} data-mine={mine}>
          <span className="visually-hidden">{t(mine ? 'chat.you' : 'chat.other')}</span>
          <p className={styles.text}>{text}</p>
          <p className={styles.time}>
            <When at={at} />
          </p>
        </div>
      ))}
    </div>
  );
}

/** A sale never depends on its chat, so a chat that does not load says so quietly. */
function Conversation({ submissionId }: { submissionId: string }): ReactNode {
  const { t } = useTranslation(['inbox', 'common']);
  const { data: chat, error, isFetching, refetch } = trpc.inbox.chat.useQuery({ submissionId });
  if (chat) {
    return (
      <>
        <Messages messages={chat.messages} />
        {chat.open ? <ChatForm submissionId={submissionId} /> : <Notice>{t('chat.closed')}</Notice>}
      </>
    );
  }
  if (!error) return <SkeletonRows count={2} />;
  return (
    <>
      <Notice>{t('chat.unavailable')}</Notice>
      <Button variant="secondary" busy={isFetching} onClick={() => refetch()}>
        {t('common:tryAgain')}
      </Button>
    </>
  );
}

export function ChatPanel({ submissionId }: { submissionId: string }): ReactNode {
  const { t } = useTranslation('inbox');
  return (
    <Card title={t('chat.title')}>
      <Conversation key={submissionId} submissionId={submissionId} />
    </Card>
  );
}
