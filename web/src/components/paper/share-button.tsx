import { Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { showSuccess } from '../../lib/toast.ts';
import { Button } from '../button.tsx';
import { TextArea } from '../text-field.tsx';

export type Message = { text: string; url?: string };

type Sharing = 'offered' | 'copied' | 'refused';

function closedByUser(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

function whole({ text, url }: Message): string {
  return url ? `${text} ${url}` : text;
}

/** The phone's own share sheet, or else the clipboard. A browser may lack either, or deny it. */
async function share(message: Message): Promise<Sharing> {
  const offered = await navigator.share?.(message).then(() => true, closedByUser);
  if (offered) return 'offered';
  const copied = await navigator.clipboard?.writeText(whole(message)).then(
    () => true,
    () => false,
  );
  return copied ? 'copied' : 'refused';
}

export function ShareButton({ message }: { message: Message }): ReactNode {
  const { t } = useTranslation('paper');
  const [byHand, setByHand] = useState(false);

  async function onShare(): Promise<void> {
    const sharing = await share(message);
    if (sharing === 'copied') showSuccess(t('copied'));
    setByHand(sharing === 'refused');
  }

  return (
    <>
      <Button icon={Share2} onClick={onShare}>
        {t('share')}
      </Button>
      {byHand && (
        <TextArea
          readOnly
          label={t('byHand')}
          value={whole(message)}
          onFocus={(event) => event.target.select()}
        />
      )}
    </>
  );
}
