import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Row } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { trpc } from '../../../lib/trpc.ts';

/** On a phone the payments are far down the screen, and one that is stuck is why most people come. */
export function StuckNotice({ onShow }: { onShow: () => void }): ReactNode {
  const { t } = useTranslation('payment');
  const unpaid = trpc.payment.myDues.useQuery({ unpaidOnly: true }).data?.items;
  if (!unpaid?.some((due) => due.reason !== null)) return null;
  return (
    <Notice tone="waiting" title={t('stuck.title')}>
      <Row>
        <Button variant="secondary" icon={ArrowDown} onClick={onShow}>
          {t('stuck.show')}
        </Button>
      </Row>
    </Notice>
  );
}
