import type { Notification } from '@tunlo/contracts/notification/views';
import { formatTime } from '@tunlo/units/time';
import { STAFF_NAMESPACE } from '@tunlo/words/word-phrase';
import {
  Banknote,
  Bell,
  CheckCheck,
  type LucideIcon,
  MessageCircle,
  PackageCheck,
  Scale,
  TriangleAlert,
  UserRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button, ButtonLink } from '../../../components/button.tsx';
import { DayName, groupByDay } from '../../../components/dated-list/days.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { LoadMore } from '../../../components/load-more.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import styles from './notification-list.module.css';

const icons: Record<Notification['topic'], LucideIcon> = {
  money: Banknote,
  action: Scale,
  progress: PackageCheck,
  account: UserRound,
  chat: MessageCircle,
  alert: TriangleAlert,
};

/** Without ids, it marks the whole inbox. */
function useMarkRead(): { markRead: (ids?: string[]) => void; busy: boolean } {
  const utils = trpc.useUtils();
  const { mutate, isPending } = trpc.inbox.markRead.useMutation({
    onSuccess: () => utils.inbox.invalidate(),
    onError: showError,
  });
  return { markRead: (ids) => mutate({ ids }), busy: isPending };
}

export function MarkAllRead(): ReactNode {
  const { t } = useTranslation('inbox');
  const unread = trpc.inbox.unreadCount.useQuery().data;
  const { markRead, busy } = useMarkRead();
  if (!unread) return null;
  return (
    <Button variant="secondary" icon={CheckCheck} busy={busy} onClick={() => markRead()}>
      {t('notifications.markAll')}
    </Button>
  );
}

function Entry({ notification, onOpen }: { notification: Notification; onOpen: () => void }): ReactNode {
  const { topic, message, detail, link, at, read } = notification;
  const { t } = useTranslation(topic === 'alert' ? ['inbox', STAFF_NAMESPACE] : ['inbox']);
  const say = usePhrase();
  const Icon = icons[topic];
  return (
    <li>
      <Link to={link} className={styles.entry} data-read={read} onClick={read ? undefined : onOpen}>
        <span className={styles.icon} data-topic={topic}>
          <Icon size={16} aria-hidden />
        </span>
        <div className={styles.words}>
          <p className={styles.message}>
            {say(message)}{' '}
            <time className={styles.time} dateTime={at}>
              {formatTime(at)}
            </time>
          </p>
          {detail && <p className={styles.detail}>{say(detail)}</p>}
        </div>
        {!read && <span className={styles.dot} role="img" aria-label={t('notifications.unread')} />}
      </Link>
    </li>
  );
}

export function NotificationList(): ReactNode {
  const { t } = useTranslation('inbox');
  const { markRead } = useMarkRead();
  const query = trpc.inbox.list.useInfiniteQuery(
    {},
    {
      getNextPageParam: (page) => page.nextCursor,
      select: ({ pages }) => pages.flatMap((page) => page.items),
    },
  );
  const browse = <ButtonLink to="/dashboard">{t('notifications.browse')}</ButtonLink>;
  return (
    <QueryState query={query}>
      {(notifications) =>
        notifications.length === 0 ? (
          <EmptyState icon={Bell} title={t('notifications.none')} action={browse}>
            {t('notifications.noneAdvice')}
          </EmptyState>
        ) : (
          <>
            {groupByDay(notifications, ({ at }) => at).map(([day, ofDay]) => (
              <div key={day}>
                <h2 className={styles.day}>
                  <DayName day={day} />
                </h2>
                <ul className={styles.list}>
                  {ofDay.map((each) => (
                    <Entry key={each.id} notification={each} onOpen={() => markRead([each.id])} />
                  ))}
                </ul>
              </div>
            ))}
            <LoadMore query={query} />
          </>
        )
      }
    </QueryState>
  );
}
