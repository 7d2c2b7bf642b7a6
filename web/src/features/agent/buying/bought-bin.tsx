import { countedProfitKobo } from '@tunlo/contracts/cart/money';
import type { BinView, SaleView } from '@tunlo/contracts/cart/views';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { AwardNotices } from '../../../components/award-notices.tsx';
import { ButtonLink } from '../../../components/button.tsx';
import { Card, Facts } from '../../../components/card.tsx';
import { CashToHandOver } from '../../../components/cash-to-hand-over.tsx';
import { Money } from '../../../components/figures.tsx';
import { Row } from '../../../components/layout.tsx';
import { CountedMoney } from '../../../components/money-notes.tsx';
import { NoCashDue } from '../../../components/no-cash-due.tsx';
import { Notice } from '../../../components/notice.tsx';
import { ProblemLink } from '../../../components/problem-link.tsx';
import { ReceiptLink } from '../../../components/receipt-link.tsx';
import { SaleLines } from '../../../components/sale-lines.tsx';
import { notePath, VALIDATION_HISTORY_PATH } from '../../../lib/paths.ts';
import { PaymentBadge, PickupBadge } from './sale-badges.tsx';
import { OwnStorageRates } from './storage-rates.tsx';

type Props = { bin: BinView; sale: SaleView };

/** The first thing that an agent needs after SELL: whether to count out cash, and how much. */
function CashDue({ bin, sale }: Props): ReactNode {
  const { t } = useTranslation('buying');
  const { t: common } = useTranslation('common');
  if (bin.status === 'voided') {
    return (
      <Notice tone="bad" title={t('bought.voided')}>
        {sale.voidReason && <p>{common('reason', { reason: sale.voidReason })}</p>}
      </Notice>
    );
  }
  if (sale.payment.method === 'transfer') return <NoCashDue sale={sale} isWalkIn={bin.walkIn !== null} />;
  return <CashToHandOver bin={bin} />;
}

export function BoughtBin({ bin, sale }: Props): ReactNode {
  const { t } = useTranslation('buying');
  // The agent waits for SELL at the foot of the page, and what to do about it is at the top.
  useEffect(() => void window.scrollTo(0, 0), []);
  const gone = bin.status !== 'sold';
  const facts = [
    { label: t('column.amount'), value: <Money kobo={bin.totalKobo} /> },
    {
      label: t('column.profit'),
      value: <CountedMoney kobo={countedProfitKobo(sale.money)} agreedKobo={bin.profitKobo} />,
    },
    { label: t('column.pickup'), value: <PickupBadge bin={bin} /> },
    { label: t('bought.shortfall'), value: sale.shortfallKobo > 0 && <Money kobo={sale.shortfallKobo} /> },
    { label: t('column.payment'), value: gone && <PaymentBadge bin={bin} /> },
  ];
  const next = !gone && (
    <ButtonLink to={VALIDATION_HISTORY_PATH} variant="secondary">
      {t('delivery.seeStore')}
    </ButtonLink>
  );
  return (
    <>
      <CashDue bin={bin} sale={sale} />
      <AwardNotices awards={sale.money.awards} charges={sale.money.charges} />
      <Row>
        <ReceiptLink binId={bin.id} />
        {bin.status === 'received' && (
          <ButtonLink to={notePath(bin.id)} variant="secondary">
            {t('bought.note')}
          </ButtonLink>
        )}
      </Row>
      <SaleLines lines={bin.lines} />
      <Card title={t('bought.title')} actions={next}>
        <Facts facts={facts} />
        <OwnStorageRates bin={bin} />
      </Card>
      <ProblemLink binId={bin.id} timeline={bin.timeline} />
    </>
  );
}
