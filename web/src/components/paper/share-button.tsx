import { Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { showSuccess } from '../../../lib/toast.ts';
import type { ReceiptView } from './receipt-sheet.tsx';
import { useStatus } from './use-status.ts';

type Sharing = 'offered' | 'copied' | 'refused';

function closedByUser(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** The phone's own share sheet, or else the clipboard. A browser may lack either, or deny it. */
async function share(text: string, url: string): Promise<Sharing> {
  const offered = await navigator.share?.({ text, url }).then(() => true, closedByUser);
  if (offered) return 'offered';
  const copied = await navigator.clipboard?.writeText(`${text} ${url}`).then(
    () => true,
    () => false,
  );
  return copied ? 'copied' : 'refused';
}

export function ShareButton({ receipt }: { receipt: ReceiptView }): ReactNode {
  const { t } = useTranslation('receipts');
  const [byHand, setByHand] = useState(false);
  const { number, weightGrams, totalKobo, checkUrl, money } = receipt;
  const { label, notes } = useStatus(receipt);

  async function onShare(): Promise<void> {
    const sold = t('share.text', { number, weightGrams, totalKobo });
    const text = money.status === 'paid' ? sold : `${sold} ${label}. ${notes}`.trim();
    const sharing = await share(text, checkUrl);
    if (sharing === 'copied') showSuccess(t('share.copied'));
    setByHand(sharing === 'refused');
  }

  return (
    <>
      <Button icon={Share2} onClick={onShare}>
        {t('share.button')}
      </Button>
      {byHand && (
        <TextField
          readOnly
          label={t('share.byHand')}
          value={checkUrl}
          onFocus={(event) => event.target.select()}
        />
      )}
    </>
  );
}
