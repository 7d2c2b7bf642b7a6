import type { BinView, SubmissionView } from '@tunlo/contracts/cart/views';
import { sumOf } from '@tunlo/units/money';
import { memo, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { Button, ButtonLink } from '../../../components/button.tsx';
import { Total } from '../../../components/figures.tsx';
import { Row } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { SaleLines } from '../../../components/sale-lines.tsx';
import { Timeline } from '../../../components/timeline.tsx';
import { acceptedLines, isToBeCollected } from '../../../lib/lines.ts';
import { useOutbox } from '../../../lib/offline/use-my-bin.ts';
import { newCommandId } from '../../../lib/retry.ts';
import { showErrorAs, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useOnline } from '../../../lib/use-browser-state.ts';
import { MinimumNotice } from './minimum-notice.tsx';
import styles from './offer.module.css';
import { AddAccountLink, PaymentChooser } from './payment-chooser.tsx';
import { type OfferChange, useOfferChange } from './use-offer-change.ts';
import { type PaymentState, usePayment } from './use-payment.ts';
import { Waiting } from './waiting.tsx';

type OfferProps = { bin: BinView; submission: SubmissionView };

/** The ways to be paid arrive after the lines are drawn, and do not change them. */
const Lines = memo(SaleLines);

function SellButton({
  bin,
  payment,
  paused,
}: {
  bin: BinView;
  payment: PaymentState;
  paused: boolean;
}): ReactNode {
  const { t } = useTranslation('selling');
  const utils = trpc.useUtils();
  const sell = trpc.bin.sell.useMutation({
    onSuccess: (sold) => {
      utils.bin.get.setData({ binId: sold.id }, sold);
      showSuccess(t('offer.sold'));
    },
    onError: showErrorAs(t('offer.failed')),
    // A refusal usually means that the bin has changed, and the seller must see how.
    onSettled: () => utils.bin.invalidate(),
  });
  const choice = payment.chosen?.choice;
  return (
    <Button
      variant="money"
      busy={sell.isPending}
      disabled={!choice || paused || !bin.actions.includes('sell')}
      onClick={() =>
        sell.mutate({ binId: bin.id, revision: bin.revision, payment: choice, commandId: newCommandId() })
      }
    >
      {t('offer.sell')}
    </Button>
  );
}

function PriceNote({ pricesHeldUntil: until }: SubmissionView): ReactNode {
  const { t } = useTranslation('selling');
  return (
    <p>{until > new Date().toISOString() ? t('offer.pricesHeld', { until }) : t('offer.pricesLapsed')}</p>
  );
}

function ReadyNotes({ bin, payment }: { bin: BinView; payment: PaymentState }): ReactNode {
  const { t } = useTranslation('selling');
  const online = useOnline();
  const differs = bin.lines.some((line) => line.rejection || line.declaredGrams !== line.weightGrams);

  function destination(): string {
    if (!payment.chosen) return t('offer.choosePayment');
    const { choice, account } = payment.chosen;
    if (choice.method === 'cash') return t('payment.inCash');
    if (!account) return t('payment.toPreferred');
    return t('payment.toAccount', {
      bankName: account.bankName,
      lastDigits: account.accountNumber.slice(-4),
    });
  }

  return (
    <>
      {payment.accounts !== 'loading' && <p>{destination()}</p>}
      {differs && <p>{t('offer.differs', { grams: sumOf(bin.lines, (line) => line.declaredGrams ?? 0) })}</p>}
      {!online && <p>{t('offer.needsConnection')}</p>}
    </>
  );
}

function ChangeNotice({ change, toKobo }: { change: OfferChange; toKobo: number }): ReactNode {
  const { t } = useTranslation('selling');
  const { fromKobo, entries } = change;
  return (
    <Notice
      tone="waiting"
      title={fromKobo === toKobo ? t('changed.sameTotal') : t('changed.title', { fromKobo, toKobo })}
    >
      <Timeline entries={entries} />
    </Notice>
  );
}

/** A bin that is with an agent: the wait, the weights, and the seller's decision. */
export function Offer({ bin, submission }: OfferProps): ReactNode {
  const { t } = useTranslation('selling');
  const payment = usePayment(bin, submission);
  const change = useOfferChange(bin);
  const chooser = useRef<HTMLDivElement>(null);
  const validated = bin.status === 'validated';
  const allRejected = acceptedLines(bin).length === 0;
  // The seller's latest word is a change that this screen does not show yet.
  const unsent = useOutbox().waiting.length > 0;
  const needsAccount = !allRejected && payment.accounts === 'none' && payment.options.length === 0;
  const action = (
    <>
      {needsAccount && <AddAccountLink variant="money" />}
      <SellButton bin={bin} payment={payment} paused={unsent || (change?.justNow ?? false)} />
      {validated && payment.options.length > 1 && (
        <Button variant="quiet" className={styles.otherWay} onClick={() => chooser.current?.scrollIntoView()}>
          {t(submission.cashOffered && payment.chosen?.key !== 'cash' ? 'offer.orCash' : 'offer.otherWay')}
        </Button>
      )}
    </>
  );
  return (
    <>
      {allRejected && (
        <Notice tone="bad" title={t('validation.allRejected')}>
          {t('validation.allRejectedAdvice')}
        </Notice>
      )}
      {!validated && !allRejected && !isToBeCollected(bin) && <Waiting {...submission} />}
      {change && <ChangeNotice change={change} toKobo={bin.totalKobo} />}
      {payment.chosen?.choice.method !== 'cash' && <MinimumNotice totalKobo={bin.totalKobo} />}
      {payment.wouldBeHeld && (
        <Notice tone="bad" title={t('payment.held')}>
          {t('payment.heldAdvice')}
        </Notice>
      )}
      <Total
        label={t(validated ? 'offer.final' : 'offer.estimate')}
        kobo={bin.totalKobo}
        grams={bin.weightGrams}
        action={action}
      >
        {validated && <ReadyNotes bin={bin} payment={payment} />}
        {!validated && !allRejected && <PriceNote {...submission} />}
        {unsent && <p>{t('offer.unsent')}</p>}
      </Total>
      <Row spread gap="sm">
        <h2>{t('validation.title')}</h2>
        {validated ? (
          <Badge tone="good">{t('validation.validated')}</Badge>
        ) : (
          <ButtonLink to="/dashboard/bin" variant="quiet">
            {t('validation.edit')}
          </ButtonLink>
        )}
      </Row>
      <Lines lines={bin.lines} />
      <div ref={chooser}>
        <PaymentChooser payment={payment} onConfirm={() => validated && window.scrollTo(0, 0)} />
      </div>
    </>
  );
}
