import { parseCode } from '@tunlo/contracts/auth/credentials';
import type { BinView } from '@tunlo/contracts/cart/views';
import { parsedBy } from '@tunlo/contracts/fields';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { DemoLink } from '../../../components/demo-link.tsx';
import { Form } from '../../../components/form.tsx';
import { Notice } from '../../../components/notice.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { errorResponseOf } from '../../../lib/errors.ts';
import { newCommandId } from '../../../lib/retry.ts';
import { showError, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { useShowBin } from './use-show-bin.ts';

const codeForm = z.object({ code: parsedBy(parseCode) });

function Resend({ binId }: { binId: string }): ReactNode {
  const { t } = useTranslation('walk-in');
  const showBin = useShowBin();
  const resend = trpc.walkIn.resendCode.useMutation({
    onSuccess(bin: BinView): void {
      showBin(bin);
      showSuccess(t('code.sentAgain'));
    },
    onError: showError,
  });
  return (
    <Button
      variant="secondary"
      icon={MessageSquareText}
      busy={resend.isPending}
      onClick={() => resend.mutate({ binId, commandId: newCommandId() })}
    >
      {t('code.again')}
    </Button>
  );
}

interface CodeCardProps {
  bin: BinView;
  phone: string;
  /** What to do when no SMS comes. */
  children: ReactNode;
}

export function CodeCard({ bin, phone, children }: CodeCardProps): ReactNode {
  const { t } = useTranslation('walk-in');
  const showBin = useShowBin();
  const sell = trpc.walkIn.sell.useMutation({
    onSuccess: showBin,
    onError(error: unknown): void {
      // The server has discarded the bin, so this screen holds the only copy of its weights.
      if (bin.walkIn && errorResponseOf(error)?.refusal?.code === 'cart.codeTriesSpent')
        showBin({ ...bin, walkIn: { ...bin.walkIn, code: 'lockedOut' } });
    },
  });
  const to = { phone: formatPhone(phone) };
  const form = useContractForm(codeForm, {
    defaultValues: { code: '' },
    onSubmit: ({ code }) => sell.mutateAsync({ binId: bin.id, code, commandId: newCommandId() }),
  });
  const submit = (
    <Button type="submit" variant="money" size="lg" busy={form.busy}>
      {t(bin.walkIn?.transfer ? 'pay.submit' : 'code.submit')}
    </Button>
  );
  return (
    <Card title={t('code.title')}>
      {bin.walkIn?.code === 'unsent' ? (
        <Notice tone="waiting">{t('code.unsent', to)}</Notice>
      ) : (
        <p>{t('code.sent', to)}</p>
      )}
      <Form form={form} actions={submit}>
        <TextField label={t('code.label')} inputMode="numeric" autoComplete="off" {...form.field('code')} />
        <DemoLink />
      </Form>
      {bin.walkIn?.canResend && <Resend binId={bin.id} />}
      {children}
    </Card>
  );
}
