import { awardsInPlace } from '@tunlo/contracts/cart/money';
import type { BinSummary, SaleView } from '@tunlo/contracts/cart/views';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './sale-steps.module.css';

const steps = ['bin', 'agent', 'weighed', 'sold', 'paid'] as const;

export type SaleStep = (typeof steps)[number];

/** Cash that never came is paid only once the award in its place is. */
function isPaid({ sellerPaid, money }: SaleView): boolean {
  return sellerPaid && awardsInPlace(money).every(({ status }) => status === 'paid');
}

export function stepDone({
  status,
  lines,
  sale,
}: Pick<BinSummary, 'status' | 'lines' | 'sale'>): SaleStep | undefined {
  if (sale) return isPaid(sale) ? 'paid' : 'sold';
  if (status === 'validated') return 'weighed';
  if (status === 'submitted') return 'agent';
  return lines.length > 0 ? 'bin' : undefined;
}

/** Where a sale stands: `done` is the last step completed, if any is. */
export function SaleSteps({ done }: { done?: SaleStep }): ReactNode {
  const { t } = useTranslation('common');
  const next = done ? steps.indexOf(done) + 1 : 0;
  return (
    <ol className={styles.steps} aria-label={t('steps.label')}>
      {steps.map((step, index) => (
        <li
          key={step}
          className={styles.step}
          data-done={index < next}
          aria-current={index === next ? 'step' : undefined}
        >
          <span className={styles.mark}>
            {index < next ? (
              <Check size={16} strokeWidth={3} role="img" aria-label={t('steps.done')} />
            ) : (
              index + 1
            )}
          </span>
          {t(`steps.${step}`)}
        </li>
      ))}
    </ol>
  );
}
