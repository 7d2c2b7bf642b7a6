import type { Standing } from '@tunlo/contracts/cart/money';
import type { BinView, SaleView } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { AwardNotices } from '../../../components/award-notices.tsx';
import { ButtonLink } from '../../../components/button.tsx';
import { Total } from '../../../components/figures.tsx';
import { Row } from '../../../components/layout.tsx';
import { useMoneyNotes } from '../../../components/money-notes.tsx';
import { Notice } from '../../../components/notice.tsx';
import { ProblemLink } from '../../../components/problem-link.tsx';
import { ReceiptLink } from '../../../components/receipt-link.tsx';
import { SaleLines } from '../../../components/sale-lines.tsx';
import { usePhrase } from '../../../lib/use-words.ts';
import { CashQuestion } from './cash-question.tsx';
import { OpenProblem } from './open-problem.tsx';
import { PaymentBadge } from './payment-badge.tsx';
import { Rating } from './rating.tsx';

function Destination({ sale: { payment, money } }: { sale: SaleView }): ReactNode {
  const { t } = useTranslation('selling');
  if (payment.method === 'cash') return !money.seller.missingKobo && t('payment.inCash');
  return money.seller.account && t('payment.toAccount', money.seller.account);
}

/** That the money is coming, or why it is not. */
function MoneyNotice({ money: { status, reason, owedKobo } }: { money: Standing }): ReactNode {
  const { t } = useTranslation('selling');
  const say = usePhrase();
  if (owedKobo === 0) return reason && <Notice tone="bad">{say(reason)}</Notice>;
  if (!reason) return <Notice tone="waiting" title={t('sale.onItsWay')} />;
  return (
    <Notice tone={status === 'failed' ? 'bad' : 'waiting'} title={t('sale.notPaidYet')}>
      {say(reason)}
      <Link to="/dashboard/payment">{t('sale.seePayment')}</Link>
    </Notice>
  );
}

/** A bin from its sale onwards. */
export function Sold({ bin, sale }: { bin: BinView; sale: SaleView }): ReactNode {
  const { t } = useTranslation(['selling', 'common']);
  const money = sale.money.seller;
  const notes = useMoneyNotes()(money);
  const sellMore = (
    <ButtonLink to="/dashboard" variant="secondary">
      {t('sale.sellMore')}
    </ButtonLink>
  );
  return (
    <>
      {bin.status === 'voided' && (
        <Notice tone="bad" title={t('sale.cancelled')}>
          {sale.voidReason && t('common:reason', { reason: sale.voidReason })}
        </Notice>
      )}
      <Total label={t('sale.soldFor')} kobo={bin.totalKobo} grams={bin.weightGrams} action={sellMore}>
        <div role="status">
          <Row gap="sm">
            <PaymentBadge money={money} />
            <Destination sale={sale} />
          </Row>
          {notes && <p>{notes}</p>}
        </div>
      </Total>
      <OpenProblem binId={bin.id} />
      <MoneyNotice money={money} />
      {sale.payment.method === 'cash' && <CashQuestion binId={bin.id} totalKobo={bin.totalKobo} />}
      <AwardNotices awards={sale.money.awards} />
      {bin.status !== 'voided' && !bin.walkIn && <Rating binId={bin.id} />}
      <Row spread>
        <h2>{t('sale.goods')}</h2>
        <ReceiptLink binId={bin.id} />
      </Row>
      <SaleLines lines={bin.lines} />
      <ProblemLink binId={bin.id} timeline={bin.timeline} />
    </>
  );
}
