import { awardsTo, countedProfitKobo } from '@tunlo/contracts/cart/money';
import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AwardNotes } from '../../../components/award-notices.tsx';
import { Badge, type Tone } from '../../../components/badge.tsx';
import { Weight } from '../../../components/figures.tsx';
import { CountedMoney } from '../../../components/money-notes.tsx';
import { acceptedLines } from '../../../lib/lines.ts';
import { useName } from '../../../lib/use-words.ts';
import styles from './buying.module.css';
import { shorten } from './shorten.ts';

export function useSellerName(): (bin: BinSummary) => string {
  const { t } = useTranslation('buying');
  return ({ seller }: BinSummary): string => seller.name ?? t(seller.id ? 'seller.unnamed' : 'seller.walkIn');
}

export function Status({ tone, children }: { tone: Tone; children: string }): ReactNode {
  return (
    <Badge tone={tone}>
      <span className={styles.status}>{children}</span>
    </Badge>
  );
}

function ProductList({ bin }: { bin: BinSummary }): ReactNode {
  const nameOf = useName();
  const names = acceptedLines(bin)
    .map((line) => nameOf(line.names))
    .join(', ');
  return (
    <span className={styles.unbroken} title={names}>
      {shorten(names)}
    </span>
  );
}

type Shared = 'seller' | 'products' | 'quantity' | 'amount' | 'profit';
type SharedColumn = { header: string; kind?: 'title' | 'figure'; cell: (bin: BinSummary) => ReactNode };

/** The columns that the agent's three tables have in common. */
export function useColumns(): Record<Shared, SharedColumn> {
  const { t } = useTranslation('buying');
  const sellerName = useSellerName();
  return {
    seller: { header: t('column.seller'), kind: 'title', cell: sellerName },
    products: { header: t('column.products'), cell: (bin) => <ProductList bin={bin} /> },
    quantity: {
      header: t('column.quantity'),
      kind: 'figure',
      cell: ({ status, weightGrams }) =>
        status === 'voided' ? (
          <s>
            <Weight grams={weightGrams} />
          </s>
        ) : (
          <Weight grams={weightGrams} />
        ),
    },
    amount: {
      header: t('column.amount'),
      kind: 'figure',
      cell: ({ status, totalKobo }) => (
        <CountedMoney kobo={status === 'voided' ? 0 : totalKobo} agreedKobo={totalKobo} />
      ),
    },
    profit: {
      header: t('column.profit'),
      kind: 'figure',
      cell: ({ sale, profitKobo }) => (
        <>
          <CountedMoney kobo={sale ? countedProfitKobo(sale.money) : profitKobo} agreedKobo={profitKobo} />
          {sale && <AwardNotes awards={awardsTo('agent', sale.money)} />}
        </>
      ),
    },
  };
}
