import { decisionForm } from '@tunlo/contracts/cart/dispute-forms';
import type { DisputeCase } from '@tunlo/contracts/cart/disputes-api';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Row } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { TextArea } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { Decision } from '../parts/decision.tsx';
import { NairaField } from '../parts/fields.tsx';
import { nairaOr } from '../parts/money-fields.ts';
import { useConsoleWords } from '../parts/use-words.ts';

const rejecting = decisionForm.pick({ reason: true });
const upholding = rejecting.extend({
  paySellerKobo: nairaOr(0),
  payAgentKobo: nairaOr(0),
  chargeAgentKobo: nairaOr(undefined),
});

export function DecideDispute({ dispute, rules }: Pick<DisputeCase, 'dispute' | 'rules'>): ReactNode {
  const { t } = useTranslation('operator');
  const say = usePhrase();
  const { decision } = useConsoleWords();
  const decide = trpc.operator.disputes.decide.useMutation();
  const { id: disputeId, totalKobo } = dispute;
  const reason = { label: t('reason'), hint: t('disputes.reasonHint'), rows: 3 };
  const doubtsOf = (...sums: number[]): string[] =>
    sums.some((kobo) => kobo > totalKobo) ? [t('disputes.moreThanSale', { totalKobo })] : [];
  return (
    <Row>
      <Decision
        words={decision('uphold', { totalKobo })}
        variant="primary"
        schema={upholding}
        defaultValues={{ reason: '', paySellerKobo: '', payAgentKobo: '', chargeAgentKobo: '' }}
        doubtsOf={(sums) => doubtsOf(sums.paySellerKobo, sums.payAgentKobo, sums.chargeAgentKobo ?? 0)}
        onDecide={(values) => decide.mutateAsync({ disputeId, outcome: 'upheld', ...values })}
      >
        {(form) => (
          <>
            {rules.sellerObstacle ? (
              <Notice>{say(rules.sellerObstacle)}</Notice>
            ) : (
              <NairaField label={t('disputes.paySeller')} {...form.field('paySellerKobo')} />
            )}
            <NairaField label={t('disputes.payAgent')} {...form.field('payAgentKobo')} />
            <NairaField
              label={t('disputes.chargeAgent')}
              hint={t(rules.chargesAgent ? 'disputes.chargedByDefault' : 'disputes.chargeHint')}
              {...form.field('chargeAgentKobo')}
            />
            <TextArea {...reason} {...form.field('reason')} />
          </>
        )}
      </Decision>
      <Decision
        words={decision('rejectDispute')}
        schema={rejecting}
        defaultValues={{ reason: '' }}
        onDecide={(values) => decide.mutateAsync({ disputeId, outcome: 'rejected', ...values })}
      >
        {(form) => <TextArea {...reason} {...form.field('reason')} />}
      </Decision>
    </Row>
  );
}
