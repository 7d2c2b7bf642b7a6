import { disputeForm } from '@tunlo/contracts/cart/dispute-forms';
import { disputeKinds } from '@tunlo/contracts/cart/disputes';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { ChoiceGroup, Radio } from '../../../components/choice.tsx';
import { Form } from '../../../components/form.tsx';
import { TextArea } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptForm } from '../../../lib/use-kept-form.ts';

/** Under an earlier dispute it waits to be asked for, so that an answer is not sent as a new report. */
export function ReportForm({ binId, isAnother }: { binId: string; isAnother: boolean }): ReactNode {
  const { t } = useTranslation('disputes');
  const [isWanted, setWanted] = useState(false);
  const utils = trpc.useUtils();
  const open = trpc.disputes.open.useMutation();
  const form = useKeptForm(disputeForm, {
    keepAs: `problem:${binId}`,
    defaultValues: { kind: 'not_paid', text: '' },
    async onSubmit(values) {
      const dispute = await open.mutateAsync({ binId, ...values });
      utils.disputes.get.setData({ disputeId: dispute.id }, dispute);
      await utils.disputes.ofSale.invalidate();
    },
  });
  if (isAnother && !isWanted) {
    return (
      <Button variant="quiet" onClick={() => setWanted(true)}>
        {t('report.another')}
      </Button>
    );
  }
  const submit = (
    <Button type="submit" busy={form.busy}>
      {t('report.send')}
    </Button>
  );
  return (
    <Card>
      <Form form={form} actions={submit}>
        <ChoiceGroup label={t('report.kind')}>
          {disputeKinds.map((kind) => (
            <Radio key={kind} label={t(`kinds.${kind}`)} value={kind} {...form.register('kind')} />
          ))}
        </ChoiceGroup>
        <TextArea
          required
          label={t('report.text')}
          hint={t('report.hint')}
          rows={4}
          {...form.field('text')}
        />
      </Form>
    </Card>
  );
}
