import { parsedBy } from '@tunlo/contracts/fields';
import type { FloatStanding } from '@tunlo/contracts/settlement/accounting';
import { parseMoney } from '@tunlo/units/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Card } from '../../../components/card.tsx';
import { Row } from '../../../components/layout.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { Confirmation, Decision } from '../parts/decision.tsx';
import { NairaField } from '../parts/fields.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { useBookWords } from './use-words.ts';

const balanceForm = z.object({
  amountKobo: parsedBy((typed: string) => parseMoney(typed, { allowZero: true })),
});

function CutOverButton({ provider, gapKobo, causes }: FloatStanding): ReactNode {
  const { t } = useTranslation('books');
  const { decision } = useBookWords();
  const utils = trpc.useUtils();
  // After a refusal, the dialog shows the gap as it now is.
  const cutOver = trpc.operator.books.cutOver.useMutation({
    onError: () => utils.operator.books.float.invalidate(),
  });
  const amountKobo = causes.find(({ cause }) => cause === 'cutOver')?.amountKobo ?? 0;
  const words = decision('float.cutOver', { amountKobo });
  if (provider === 'manual')
    return (
      <Decision
        words={{ ...words, advice: t('float.cutOverByHand') }}
        variant="primary"
        schema={balanceForm}
        defaultValues={{ amountKobo: '' }}
        doubtsOf={(values) => [t('float.cutOverDoubt', values)]}
        onDecide={(values) => cutOver.mutateAsync(values)}
      >
        {(form) => <NairaField label={t('float.realBalance')} {...form.field('amountKobo')} />}
      </Decision>
    );
  if (gapKobo === null) return null;
  return (
    <Confirmation
      words={words}
      variant="primary"
      doubtsOf={() => (causes.some(({ cause }) => cause === 'underWay') ? [t('float.cutOverBusy')] : [])}
      onDecide={() => cutOver.mutateAsync({ amountKobo })}
    />
  );
}

export function CutOver({ standing }: { standing: FloatStanding }): ReactNode {
  const { t } = useTranslation('books');
  const mayConfirm = useHasRole()(['operator']);
  return (
    <Card title={t('float.cutOverTitle')}>
      <p>{t('float.cutOverAbout')}</p>
      {mayConfirm && (
        <Row>
          <CutOverButton {...standing} />
        </Row>
      )}
    </Card>
  );
}
