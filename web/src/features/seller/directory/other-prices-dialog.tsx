import type { Quote } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { Facts } from '../../../components/card.tsx';
import { ConfirmDialog } from '../../../components/dialog.tsx';
import { Money, Weight } from '../../../components/figures.tsx';
import { Row } from '../../../components/layout.tsx';
import { useName } from '../../../lib/use-words.ts';
import styles from './directory.module.css';
import type { OtherPrices } from './use-selection.ts';

type Line = Quote['lines'][number];

function ChangedLine({ line, was }: { line: Line; was: Line }): ReactNode {
  const { t } = useTranslation('agents');
  const nameOf = useName();
  return (
    <li>
      <Row spread gap="sm">
        <span>
          <strong>{nameOf(line.names)}</strong> <Weight grams={line.weightGrams} />
        </span>
        <Money kobo={line.amountKobo} />
      </Row>
      <p className="muted">
        {t('otherPrices.line', { koboPerKg: line.koboPerKg, wasKoboPerKg: was.koboPerKg })}
      </p>
    </li>
  );
}

/** What the bin is worth with this agent, beside what the seller was shown. */
export function OtherPricesDialog({ seen, quote, accept, decline }: OtherPrices): ReactNode {
  const { t } = useTranslation('agents');
  const gapKobo = quote.totalKobo - seen.totalKobo;
  const changed = quote.lines.flatMap((line) => {
    const was = seen.lines.find(({ productId }) => productId === line.productId);
    return was && was.koboPerKg !== line.koboPerKg ? (
      <ChangedLine key={line.productId} line={line} was={was} />
    ) : (
      []
    );
  });
  return (
    <ConfirmDialog
      title={t('otherPrices.title', { state: quote.priceState })}
      confirmLabel={t('otherPrices.confirm')}
      onConfirm={accept}
      onClose={decline}
    >
      <ul className={styles.changed}>{changed}</ul>
      <Facts
        facts={[
          { label: t('otherPrices.was'), value: <Money kobo={seen.totalKobo} /> },
          { label: t('otherPrices.now'), value: <Money kobo={quote.totalKobo} size="lg" /> },
        ]}
      />
      {gapKobo !== 0 && (
        <p className={styles.gap}>
          <Badge tone={gapKobo > 0 ? 'good' : 'waiting'}>
            {t(gapKobo > 0 ? 'otherPrices.more' : 'otherPrices.less', { kobo: Math.abs(gapKobo) })}
          </Badge>
        </p>
      )}
    </ConfirmDialog>
  );
}
