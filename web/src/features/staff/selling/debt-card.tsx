import { ages, type Debt } from '@tunlo/contracts/settlement/selling';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Facts } from '../../../components/card.tsx';
import { Money } from '../../../components/figures.tsx';
import { Notice } from '../../../components/notice.tsx';

/** What is owed, by how late it is. */
export function DebtCard({ title, debt }: { title: string; debt: Debt }): ReactNode {
  const { t } = useTranslation('invoices');
  const { owedKobo, byAge, overpaidKobo } = debt;
  const facts = ages
    .filter((age) => byAge[age] > 0)
    .map((age) => ({ label: t(`debt.ages.${age}`), value: <Money kobo={byAge[age]} /> }));
  return (
    <Card title={title} actions={<Money kobo={owedKobo} size="lg" />}>
      {facts.length > 0 && <Facts facts={facts} />}
      {overpaidKobo > 0 && <Notice tone="waiting">{t('debt.overpaid', { overpaidKobo })}</Notice>}
    </Card>
  );
}
