import type { ContactMessage } from '@tunlo/contracts/notification/views';
import { Reply } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../components/button.tsx';
import { Card } from '../../components/card.tsx';
import { Page } from '../../components/page.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { showError } from '../../lib/toast.ts';
import { trpc } from '../../lib/trpc.ts';
import { useView } from './parts/address.ts';
import { Buttons, Noted, Open } from './parts/cells.tsx';
import { byCursor, Paged } from './parts/paged.tsx';
import styles from './parts/parts.module.css';
import { useConsoleWords } from './parts/use-words.ts';

const views = ['waiting', 'handled'] as const;

function MessageCard({
  id,
  userId,
  name,
  email,
  subject,
  message,
  at,
  handledAt,
}: ContactMessage): ReactNode {
  const { t } = useTranslation('operator');
  const utils = trpc.useUtils();
  const mark = trpc.operator.messages.markHandled.useMutation({
    onSuccess: () => utils.operator.messages.invalidate(),
    onError: showError,
  });
  const reply = `mailto:${encodeURIComponent(email)}?subject=${encodeURIComponent(t('messages.re', { subject }))}`;
  return (
    <Card title={subject} className={styles.paragraphs}>
      <Noted notes={[t('messages.from', { email, at })]}>
        <Open section="people" id={userId}>
          {name}
        </Open>
      </Noted>
      <p>{message}</p>
      <Buttons>
        <ButtonLink to={reply} variant="secondary" icon={Reply}>
          {t('messages.reply')}
        </ButtonLink>
        <Button
          variant={handledAt ? 'secondary' : 'primary'}
          busy={mark.isPending}
          onClick={() => mark.mutate({ messageId: id, handled: !handledAt })}
        >
          {t(handledAt ? 'messages.reopen' : 'messages.markHandled')}
        </Button>
      </Buttons>
    </Card>
  );
}

export function MessagesPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { empty } = useConsoleWords();
  const [view, setView] = useView(views);
  const handled = view === 'handled';
  const query = trpc.operator.messages.list.useInfiniteQuery({ handled, oldestFirst: !handled }, byCursor);
  const tabs = views.map((id) => ({ id, label: t(`messages.views.${id}`) }));
  return (
    <Page title={t('sections.messages')} lead={t('messages.lead')} narrow>
      <Tabs label={t('show')} tabs={tabs} value={view} onChange={setView}>
        <Paged query={query} empty={empty('messages')}>
          {(messages) => messages.map((message) => <MessageCard key={message.id} {...message} />)}
        </Paged>
      </Tabs>
    </Page>
  );
}
