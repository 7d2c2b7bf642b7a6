import type { BinView, WalkInTerms } from '@tunlo/contracts/cart/views';
import { phrase } from '@tunlo/units/phrase';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button, ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { ConfirmDialog } from '../../../components/dialog.tsx';
import { Total } from '../../../components/figures.tsx';
import { walkInPath } from '../../../lib/paths.ts';
import { newCommandId } from '../../../lib/retry.ts';
import { showError, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { AgreedCard } from './agreed-card.tsx';
import { Allowance, isPast } from './allowance.tsx';
import { CodeCard } from './code-card.tsx';
import { changePath } from './draft.ts';
import { LineList } from './line-list.tsx';
import { AccountNotice } from './payment-card.tsx';
import { useShowBin } from './use-show-bin.ts';

function NoCodeCard({ bin, allowance }: { bin: BinView } & Pick<WalkInTerms, 'allowance'>): ReactNode {
  const { t } = useTranslation('walk-in');
  const utils = trpc.useUtils();
  const sell = trpc.walkIn.sell.useMutation({
    onSuccess: useShowBin(),
    onError: showError,
    onSettled: () => void utils.walkIn.terms.invalidate(),
  });
  const left = <Allowance allowance={allowance} totalKobo={bin.totalKobo} />;
  // A sale under way is counted in the allowance before its reply comes.
  if (isPast(allowance, bin.totalKobo) && !sell.isPending) return left;
  return (
    <Card title={t('noCode.title')}>
      <p>{t('noCode.advice')}</p>
      {!sell.isPending && left}
      <Button
        variant="money"
        size="lg"
        busy={sell.isPending}
        onClick={() => sell.mutate({ binId: bin.id, code: null, commandId: newCommandId() })}
      >
        {t('noCode.confirm')}
      </Button>
    </Card>
  );
}

function Discard({ binId }: { binId: string }): ReactNode {
  const { t } = useTranslation('walk-in');
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const discard = trpc.walkIn.discard.useMutation({
    onSuccess(): void {
      showSuccess(t('discard.done'));
      void navigate(walkInPath(), { replace: true });
    },
    onError(error: unknown): void {
      setAsking(false);
      showError(error);
    },
  });
  return (
    <>
      <Button variant="quiet" icon={Trash2} onClick={() => setAsking(true)}>
        {t('discard.open')}
      </Button>
      {asking && (
        <ConfirmDialog
          danger
          title={t('discard.title')}
          confirmLabel={t('discard.open')}
          busy={discard.isPending}
          onConfirm={() => discard.mutate({ binId, commandId: newCommandId() })}
          onClose={() => setAsking(false)}
        >
          <p>{t('discard.advice')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

/** A bin that is weighed, and waits for its seller to agree. */
export function Accepting({ bin, terms }: { bin: BinView; terms: WalkInTerms }): ReactNode {
  const { t } = useTranslation('walk-in');
  const say = usePhrase();
  const [noSms, setNoSms] = useState(false);
  const { phone } = bin.seller;
  const { noCodeLimitKobo: limitKobo, allowance, ussdCode } = terms;
  const agreedUntil = bin.walkIn?.agreedUntil;
  const transfer = bin.walkIn?.transfer;
  const withoutCode =
    bin.totalKobo > limitKobo ? (
      <p className="muted">{t('code.tooMuch', { limitKobo })}</p>
    ) : (
      <Button variant="quiet" aria-expanded={noSms} onClick={() => setNoSms(!noSms)}>
        {t('code.noSms')}
      </Button>
    );
  return (
    <>
      <Total label={t(transfer ? 'pay.total' : 'total')} kobo={bin.totalKobo} grams={bin.weightGrams}>
        <p>{t(transfer ? 'pay.noCash' : 'code.wait')}</p>
      </Total>
      {transfer && <AccountNotice account={transfer} />}
      {agreedUntil && <AgreedCard bin={bin} until={agreedUntil} />}
      {phone && !agreedUntil && (
        <CodeCard bin={bin} phone={phone}>
          {ussdCode && <p>{t('ussd.hint', { ussdCode })}</p>}
          {transfer ? <p className="muted">{say(phrase('cart.transferNeedsCode'))}</p> : withoutCode}
        </CodeCard>
      )}
      {(!phone || noSms) && !agreedUntil && <NoCodeCard bin={bin} allowance={allowance} />}
      <Card title={t('goods.weighed')}>
        <LineList lines={bin.lines} />
        <ButtonLink to={changePath(bin.id)} variant="secondary" icon={Pencil}>
          {t(transfer ? 'pay.change' : 'change.open')}
        </ButtonLink>
      </Card>
      <Discard binId={bin.id} />
    </>
  );
}
