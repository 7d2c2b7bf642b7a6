import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../../components/page.tsx';
import { MarkAllRead, NotificationList } from '../../../../features/everyone/inbox/notification-list.tsx';

export default function NotificationsRoute(): ReactNode {
  const { t } = useTranslation('inbox');
  return (
    <Page narrow title={t('notifications.title')} actions={<MarkAllRead />}>
      <NotificationList />
    </Page>
  );
}
