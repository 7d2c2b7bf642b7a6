import type { SmsUsage } from '@tunlo/contracts/notification/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Facts } from '../../../components/card.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { trpc } from '../../../lib/trpc.ts';

const figure = (count: number): string => count.toLocaleString('en-NG');

function Usage({ sent, byGrade, withheld, sentToday, dailyBudget }: SmsUsage): ReactNode {
  const { t } = useTranslation('operator');
  const today = t('sms.ofBudget', { sent: figure(sentToday), budget: figure(dailyBudget) });
  return (
    <Facts
      facts={[
        { label: t('sms.sent'), value: figure(sent) },
        ...byGrade.map((each) => ({ label: t(`sms.grades.${each.grade}`), value: figure(each.sent) })),
        { label: t('sms.withheld'), value: figure(withheld) },
        { label: t('sms.today'), value: today },
      ]}
    />
  );
}

export function SmsCard(): ReactNode {
  const { t } = useTranslation('operator');
  const usage = trpc.operator.messages.smsUsage.useQuery();
  return (
    <Card title={t('sms.title')}>
      <QueryState query={usage} loading={<SkeletonRows count={3} />}>
        {(month) => <Usage {...month} />}
      </QueryState>
    </Card>
  );
}
