import type { ChargeStanding } from '@tunlo/contracts/cart/money';
import { parsedBy } from '@tunlo/contracts/fields';
import { type DischargeWay, dischargeWays } from '@tunlo/contracts/settlement/charges';
import { parseMoney, plainNaira } from '@tunlo/units/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Row } from '../../../components/layout.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { Decision, ReasonField, withReason } from '../parts/decision.tsx';
import { NairaField } from '../parts/fields.tsx';
import { OperatorOnly } from '../parts/operator-only.tsx';
import { useSendOnce } from '../parts/use-send-once.ts';
import { useConsoleWords } from '../parts/use-words.ts';

type Props = { binId: string; charge: ChargeStanding };

const dischargeForm = withReason.extend({ amountKobo: parsedBy(parseMoney) });

function OneWay({ binId, charge: { disputeId, owedKobo }, way }: Props & { way: DischargeWay }): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const discharge = trpc.operator.disputes.discharge.useMutation();
  const sendOnce = useSendOnce(way);
  return (
    <Decision
      words={decision(way)}
      keepAs={`${way}:${disputeId}`}
      schema={dischargeForm}
      defaultValues={{ amountKobo: plainNaira(owedKobo), reason: '' }}
      onDecide={(typed) =>
        sendOnce({ binId, disputeId, way, ...typed }, (command) => discharge.mutateAsync(command))
      }
      saidOf={({ status }) => (status === 'waiting' ? t('disputes.dischargeWaits') : undefined)}
    >
      {(form) => (
        <>
          <NairaField
            label={t('columns.amount')}
            hint={t('disputes.stillOwed', { owedKobo })}
            {...form.field('amountKobo')}
          />
          <ReasonField {...form.field('reason')} />
        </>
      )}
    </Decision>
  );
}

/** The ways to end a charge that the agent's dues have not met. */
export function Discharge(props: Props): ReactNode {
  if (props.charge.owedKobo === 0) return null;
  return (
    <OperatorOnly>
      <Row>
        {dischargeWays.map((way) => (
          <OneWay key={way} way={way} {...props} />
        ))}
      </Row>
    </OperatorOnly>
  );
}
