import { changesSince } from '@tunlo/contracts/cart/timeline';
import type { BinView } from '@tunlo/contracts/cart/views';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Checkbox } from '../../../components/choice.tsx';
import { Total } from '../../../components/figures.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Timeline } from '../../../components/timeline.tsx';
import { commitWeights } from '../../../components/weight-stepper.tsx';
import { showError, showErrorAs, showSuccess } from '../../../lib/toast.ts';
import { useOnline } from '../../../lib/use-browser-state.ts';
import { useKeptState } from '../../../lib/use-kept-state.ts';
import { OwnStorageRates } from './storage-rates.tsx';
import { type Send, useBinCommands } from './use-bin-commands.ts';
import { WeighingTable } from './weighing-table.tsx';

/** Before validation the offer is only a tick, kept on this phone. After it, each change is sent. */
function useCashOffer(bin: BinView, send: Send): [boolean, (offered: boolean) => Promise<void>] {
  const stored = bin.submission?.cashOffered ?? false;
  const live = bin.actions.includes('offerCash');
  const [wanted, setWanted] = useKeptState(`cash:${bin.submission?.id}`, stored);
  const [saving, setSaving] = useState(false);
  // A change to a line undoes the validation, and the tick must outlast that.
  useEffect(() => {
    if (live && !saving) setWanted(stored);
  }, [live, saving, stored, setWanted]);

  async function offer(cashOffered: boolean): Promise<void> {
    setWanted(cashOffered);
    if (!live) return;
    setSaving(true);
    await send((buying, target) => buying.offerCash.mutate({ ...target, cashOffered })).catch(showError);
    setSaving(false);
  }

  return [live && !saving ? stored : wanted, offer];
}

/** A bin on the agent's scale: they weigh it, validate it, and wait for the seller. */
export function WaitingBin({ bin }: { bin: BinView }): ReactNode {
  const { t } = useTranslation('buying');
  const send = useBinCommands(bin);
  const online = useOnline();
  const [cashOffered, offerCash] = useCashOffer(bin, send);
  const [seenRevision, setSeenRevision] = useState(bin.revision);
  const [busy, setBusy] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const sellersChanges = changesSince(bin.timeline, seenRevision).filter((entry) => entry.by === 'seller');

  async function validate(): Promise<void> {
    if (!commitWeights()) return;
    // A weight may still wait to be saved, and the old one must not be validated in its place.
    const unread = frame.current?.querySelector<HTMLElement>('input[aria-invalid="true"]');
    if (unread) return unread.focus();
    setBusy(true);
    try {
      const { revision } = await send((buying, target) => buying.validate.mutate({ ...target, cashOffered }));
      setSeenRevision(revision);
      showSuccess(t('validate.done'));
    } catch (error) {
      showErrorAs(t('validate.failed'))(error);
    } finally {
      setBusy(false);
    }
  }

  const action = bin.status === 'submitted' && (
    <Button variant="money" block busy={busy} disabled={!bin.actions.includes('validate')} onClick={validate}>
      {t('validate.button')}
    </Button>
  );

  return (
    <div ref={frame}>
      <Stack>
        <WeighingTable bin={bin} send={send} />
        {sellersChanges.length > 0 && (
          <Notice tone="waiting" title={t('validate.sellerChanged')}>
            <Timeline entries={sellersChanges} />
          </Notice>
        )}
        {bin.totalKobo === 0 && <Notice tone="waiting">{t('validate.allRejected')}</Notice>}
        <Checkbox
          label={t('cash.offer')}
          hint={t('cash.offerHint')}
          checked={cashOffered}
          onChange={({ target }) => offerCash(target.checked)}
        />
        <Total label={t('validate.total')} kobo={bin.totalKobo} grams={bin.weightGrams} action={action}>
          <p>{t('validate.profit', { profitKobo: bin.profitKobo })}</p>
          <OwnStorageRates bin={bin} />
          {!online && bin.status === 'submitted' && <p>{t('validate.needsConnection')}</p>}
        </Total>
        {bin.status === 'validated' && (
          <Notice tone="good" title={t('validate.waiting')}>
            <p>{t('validate.waitingAdvice')}</p>
          </Notice>
        )}
      </Stack>
    </div>
  );
}
