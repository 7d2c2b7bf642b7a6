import { ages, type Debt } from '@tunlo/contracts/settlement/selling';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Facts } from '../../../components/card.tsx';
import { Money } from '../../../components/figures.tsx';
import { Notice } from '../../../components/notice.tsx';
import { CellLink } from '../parts/cells.tsx';

/** What is owed, by how late it is. Each sum opens its invoices in the lists of the page at `listedAt`. */
export function DebtCard({
  title,
  debt,
  listedAt,
}: {
  title: string;
  debt: Debt;
  listedAt: string;
}): ReactNode {
  const { t } = useTranslation('invoices');
  const { owedKobo, byAge, overpaidKobo } = debt;
  const facts = ages
    .filter((age) => byAge[age] > 0)
    .map((age) => ({
      label: t(`debt.ages.${age}`),
      value: (
        <CellLink to={`${listedAt}?view=unpaid&age=${age}`}>
          <Money kobo={byAge[age]} />
        </CellLink>
      ),
    }));
  return (
    <Card title={title} actions={<Money kobo={owedKobo} size="lg" />}>
      {facts.length > 0 && <Facts facts={facts} />}
      {overpaidKobo > 0 && (
        <Notice tone="waiting">
          <CellLink to={`${listedAt}?view=overpaid`}>{t('debt.overpaid', { overpaidKobo })}</CellLink>
        </Notice>
      )}
    </Card>
  );
}
