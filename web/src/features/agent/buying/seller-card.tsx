import type { BinView } from '@tunlo/contracts/cart/views';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Avatar } from '../../../components/avatar.tsx';
import { ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Row, Stack } from '../../../components/layout.tsx';
import { useSellerName } from './columns.tsx';
import { DeclineButton } from './decline-button.tsx';

export function SellerCard({ bin }: { bin: BinView }): ReactNode {
  const { t } = useTranslation('buying');
  const name = useSellerName()(bin);
  const { phone } = bin.seller;
  const expiresAt = bin.submission?.expiresAt;
  return (
    <Card title={t('seller.title')}>
      <Stack>
        <Row>
          <Avatar name={name} />
          <strong>{name}</strong>
        </Row>
        {phone && (
          <ButtonLink to={`tel:${phone}`} variant="secondary" icon={Phone} block>
            {t('seller.call', { phone: formatPhone(phone) })}
          </ButtonLink>
        )}
        {bin.actions.includes('decline') && <DeclineButton binId={bin.id} />}
        {expiresAt && <p className="muted">{t('seller.expires', { expiresAt })}</p>}
      </Stack>
    </Card>
  );
}
