import { type DisputeView, sides } from '@tunlo/contracts/cart/disputes';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Facts } from '../../../components/card.tsx';
import { Total } from '../../../components/figures.tsx';
import { WithAside } from '../../../components/layout.tsx';
import { Messages } from '../../../components/messages.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SaleLines } from '../../../components/sale-lines.tsx';
import { Timeline } from '../../../components/timeline.tsx';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useIdInPath } from '../parts/address.ts';
import { Open } from '../parts/cells.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { Discharge } from '../sales/discharge.tsx';
import { SaleMoney } from '../sales/sale-money.tsx';
import { SaleDetails } from '../sales/sale-page.tsx';
import { DecideDispute } from './decide-dispute.tsx';

type Case = Outputs['operator']['disputes']['get'];

/** Draws both sides' words and photos. */
type Thread = ComponentType<{ dispute: DisputeView }>;

function Records({ records, others }: Case): ReactNode {
  const { t } = useTranslation(['operator', 'disputes']);
  return (
    <Card title={t('disputes.records')}>
      {sides.map((side) => {
        const record = records[side];
        return (
          <div key={side}>
            <h3>{t(`columns.${side}`)}</h3>
            {record ? (
              <Facts
                facts={(['sales', 'opened', 'upheld', 'upheldAgainst'] as const).map((name) => ({
                  label: t(`disputes.record.${name}`),
                  value: record[name],
                }))}
              />
            ) : (
              <p className="muted">{t('disputes.noRecord')}</p>
            )}
          </div>
        );
      })}
      {others.map(({ id, kind, status }) => (
        <Open key={id} section="disputes" id={id}>
          {t('disputes.other', {
            kind: t(`disputes:kinds.${kind}`),
            status: t(`disputes:statuses.${status}`),
          })}
        </Open>
      ))}
    </Card>
  );
}

function Chat({ chat }: Case): ReactNode {
  const { t } = useTranslation('operator');
  const messages = (chat ?? []).map(({ id, mine, text, at }) => ({
    id,
    at,
    from: t(mine ? 'columns.agent' : 'columns.seller'),
    body: text,
  }));
  return (
    <Card title={t('disputes.chat')}>
      <Messages messages={messages} />
      {messages.length === 0 && <p className="muted">{t(chat ? 'disputes.noChat' : 'disputes.chatAway')}</p>}
    </Card>
  );
}

/** Why an open dispute is not simply waiting for a decision. */
function Standing({ status, decision, refused }: DisputeView): ReactNode {
  const { t } = useTranslation('operator');
  if (refused) return <Notice tone="bad">{t('disputes.refused', { replace: refused })}</Notice>;
  if (status !== 'open' || !decision) return null;
  const { waitsFor, reason } = decision;
  const title = waitsFor
    ? t('disputes.unapproved', { amountKobo: waitsFor.amountKobo })
    : t('disputes.booking');
  return (
    <Notice tone="waiting" title={title}>
      {reason}
    </Notice>
  );
}

function OneCase({ found, Thread }: { found: Case; Thread: Thread }): ReactNode {
  const { t } = useTranslation('operator');
  const { dispute, bin } = found;
  const aside = (
    <>
      <SaleDetails bin={bin} />
      <Records {...found} />
      <Chat {...found} />
      <Card title={t('sales.timeline')}>
        <Timeline entries={bin.timeline} />
      </Card>
    </>
  );
  return (
    <WithAside aside={aside}>
      <Standing {...dispute} />
      <Thread dispute={dispute} />
      {dispute.actions.includes('decide') && <DecideDispute {...found} />}
      {dispute.charge && <Discharge binId={bin.id} charge={dispute.charge} />}
      <Total label={t('columns.amount')} kobo={bin.totalKobo} grams={bin.weightGrams} />
      <SaleLines lines={bin.lines} />
      <SaleMoney binId={bin.id} />
    </WithAside>
  );
}

export function DisputePage({ Thread }: { Thread: Thread }): ReactNode {
  const { t } = useTranslation(['operator', 'disputes']);
  const { backTo } = useConsoleWords();
  const query = trpc.operator.disputes.get.useQuery({ disputeId: useIdInPath() });
  const number = query.data?.dispute.saleNumber;
  return (
    <Page
      title={number ? t('disputes:title', { number }) : t('sections.disputes')}
      number={number}
      back={backTo('disputes')}
    >
      <QueryState query={query}>
        {(found) => <OneCase key={found.dispute.id} found={found} Thread={Thread} />}
      </QueryState>
    </Page>
  );
}
