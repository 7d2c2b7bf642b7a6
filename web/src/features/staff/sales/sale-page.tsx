import { countedProfitKobo } from '@tunlo/contracts/cart/money';
import type { BinView } from '@tunlo/contracts/cart/views';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { phrase } from '@tunlo/units/phrase';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AwardNotices } from '../../../components/award-notices.tsx';
import { ButtonLink } from '../../../components/button.tsx';
import { Card, Facts } from '../../../components/card.tsx';
import { Money, Total } from '../../../components/figures.tsx';
import { WithAside } from '../../../components/layout.tsx';
import { CountedMoney } from '../../../components/money-notes.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { ReceiptLink } from '../../../components/receipt-link.tsx';
import { SaleLines } from '../../../components/sale-lines.tsx';
import { Timeline } from '../../../components/timeline.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { useIdInPath } from '../parts/address.ts';
import { Open } from '../parts/cells.tsx';
import { ReasonedDecision } from '../parts/decision.tsx';
import { OperatorOnly } from '../parts/operator-only.tsx';
import { useUsername } from '../parts/use-username.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { loadPath } from '../paths.ts';
import { Discharge } from './discharge.tsx';
import { PaymentStatus } from './payment-status.tsx';
import { SaleMoney } from './sale-money.tsx';
import { BinBadge, SellerLink } from './sales-table.tsx';
import { VoidSale } from './void-sale.tsx';

function AgentLink({ agentId }: { agentId: string }): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <Open section="agents" id={agentId}>
      {useUsername(agentId) ?? t('columns.agent')}
    </Open>
  );
}

export function SaleDetails({ bin }: { bin: BinView }): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const returnBin = trpc.operator.sales.returnBin.useMutation();
  const { id: binId, seller, submission, sale, actions } = bin;
  return (
    <Card title={t('details')} actions={<BinBadge status={bin.status} />}>
      <Facts
        facts={[
          { label: t('columns.seller'), value: <SellerLink seller={seller} walkIn={bin.walkIn} /> },
          { label: t('columns.phone'), value: seller.phone && formatPhone(seller.phone) },
          { label: t('columns.agent'), value: submission && <AgentLink agentId={submission.agentId} /> },
          { label: t('dues.kinds.sale'), value: sale && <PaymentStatus money={sale.money.seller} /> },
          { label: t('sales.paidBy'), value: sale && t(`sales.methods.${sale.payment.method}`) },
          {
            label: t('sales.account'),
            value: sale?.account && t('accountEnding', { replace: sale.account }),
          },
          {
            label: t('sales.holder'),
            value: bin.walkIn?.transfer && t('sales.heldBy', { replace: bin.walkIn.transfer }),
          },
          {
            label: t('dues.kinds.profit'),
            value: sale && <CountedMoney kobo={countedProfitKobo(sale.money)} agreedKobo={bin.profitKobo} />,
          },
          {
            label: t('sales.shortfall'),
            value: sale && sale.shortfallKobo > 0 && <Money kobo={sale.shortfallKobo} />,
          },
        ]}
      />
      {actions.includes('return') && (
        <ReasonedDecision
          words={decision('returnBin')}
          danger
          onDecide={({ reason }) => returnBin.mutateAsync({ binId, reason })}
        />
      )}
      {sale && <ReceiptLink binId={binId} />}
      {sale?.receivedAt && (
        <OperatorOnly>
          <ButtonLink variant="secondary" to={loadPath(binId)}>
            {t('load.openOfSale')}
          </ButtonLink>
        </OperatorOnly>
      )}
      {sale && actions.includes('void') && <VoidSale bin={bin} sale={sale} />}
    </Card>
  );
}

function Sale({ bin }: { bin: BinView }): ReactNode {
  const { t } = useTranslation('operator');
  const say = usePhrase();
  const aside = (
    <>
      <SaleDetails bin={bin} />
      {bin.timeline.length > 0 && (
        <Card title={t('sales.timeline')}>
          <Timeline entries={bin.timeline} />
        </Card>
      )}
    </>
  );
  return (
    <WithAside aside={aside}>
      {bin.sale?.voidReason && (
        <Notice tone="bad">{t('sales.voidedBecause', { reason: bin.sale.voidReason })}</Notice>
      )}
      {bin.walkIn?.noCode && (
        <Notice tone="waiting">{say(phrase(`cart.timeline.${bin.walkIn.noCode}`))}</Notice>
      )}
      <Total label={t('columns.amount')} kobo={bin.totalKobo} grams={bin.weightGrams} />
      {bin.lines.length > 0 && <SaleLines lines={bin.lines} />}
      <AwardNotices forStaff awards={bin.sale?.money.awards} />
      {bin.sale?.money.charges?.map((charge) => (
        <Fragment key={charge.disputeId}>
          <AwardNotices charges={[charge]} />
          <Discharge binId={bin.id} charge={charge} />
        </Fragment>
      ))}
      {bin.sale && <SaleMoney binId={bin.id} />}
    </WithAside>
  );
}

export function SalePage(): ReactNode {
  const { t } = useTranslation('operator');
  const { backTo } = useConsoleWords();
  const query = trpc.operator.sales.get.useQuery({ binId: useIdInPath() });
  const number = query.data?.sale?.number;
  return (
    <Page
      title={number ? t('saleNumber', { number }) : t('sales.bin')}
      number={number}
      back={backTo('sales')}
    >
      <QueryState query={query}>{(bin) => <Sale bin={bin} />}</QueryState>
    </Page>
  );
}
