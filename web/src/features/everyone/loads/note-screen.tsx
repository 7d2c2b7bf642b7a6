import { type Material, missingGrams } from '@tunlo/contracts/cart/materials';
import type { GoodsReceivedNote } from '@tunlo/contracts/cart/papers';
import { sumOf } from '@tunlo/units/money';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { ButtonLink } from '../../../components/button.tsx';
import { Money, Weight, When } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { Paper } from '../../../components/paper/paper.tsx';
import {
  Blanks,
  type Fact,
  Sheet,
  SheetFacts,
  SheetLines,
  SheetNote,
  SheetTitle,
  SheetTotal,
  Stamp,
} from '../../../components/paper/sheet.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { waybillPath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useName } from '../../../lib/use-words.ts';
import { NOTES_PATH } from './loads-screen.tsx';
import { Numbers } from './numbers.tsx';

type Props = { note: GoodsReceivedNote };

/** What the sheet and the message both say of the load as a whole. */
function useVerdict({ load }: GoodsReceivedNote): {
  soldGrams: number;
  receivedGrams: number;
  remarks: string[];
} {
  const { t } = useTranslation('loads');
  const { materials, shortfallKobo, corrections = [] } = load;
  const grams = sumOf(materials, missingGrams);
  return {
    soldGrams: sumOf(materials, (material) => material.soldGrams),
    receivedGrams: sumOf(materials, (material) => material.receivedGrams),
    remarks: [
      grams > 0 ? t('note.shortfall', { grams, shortfallKobo }) : t('note.nothingMissing'),
      ...corrections.map(({ at, wasGrams }) => t('note.correction', { at, wasGrams })),
    ],
  };
}

function NoteSheet({ note }: Props): ReactNode {
  const { t } = useTranslation('loads');
  const nameOf = useName();
  const { load, agentName, receiverName, saleNumbers, waybillNumbers } = note;
  const { soldGrams, receivedGrams, remarks } = useVerdict(note);
  const facts: Fact[] = [
    [
      t('waybill.title'),
      waybillNumbers.length > 0 ? <Numbers key="waybills" numbers={waybillNumbers} /> : t('note.noWaybill'),
    ],
    [t('agent'), agentName],
    [t('note.depot'), note.depot?.name],
    [t('note.receivedBy'), receiverName ?? t('note.staff')],
    [t('date'), <When key="date" at={load.receivedAt} />],
  ];

  function shortfallOf(material: Material): string | undefined {
    const grams = missingGrams(material);
    return grams > 0 ? t('note.short', { grams, shortfallKobo: material.shortfallKobo }) : undefined;
  }

  const lines = load.materials.map((material) => ({
    key: material.productId,
    name: nameOf(material.names),
    detail: t('note.soldOf', { soldGrams: material.soldGrams }),
    remark: shortfallOf(material),
    figure: (
      <>
        {t('note.received')} <Weight grams={material.receivedGrams} />
      </>
    ),
  }));
  return (
    <Sheet>
      <SheetTitle>{t('note.title')}</SheetTitle>
      {load.corrections && <Stamp>{t('note.corrected')}</Stamp>}
      <SheetFacts facts={facts} />
      <SheetLines lines={lines} />
      <SheetFacts
        facts={[
          [t('note.sold'), <Weight key="sold" grams={soldGrams} />],
          [t('note.worth'), <Money key="worth" kobo={load.soldKobo} />],
        ]}
      />
      <SheetTotal label={t('note.received')}>
        <Weight grams={receivedGrams} />
      </SheetTotal>
      {remarks.map((remark) => (
        <SheetNote key={remark}>{remark}</SheetNote>
      ))}
      <p>
        {t('sales', { sales: saleNumbers.length })} <Numbers numbers={saleNumbers} />
      </p>
      <Blanks labels={[t('note.forTunlo'), t('signature')]} />
    </Sheet>
  );
}

function Note({ note }: Props): ReactNode {
  const { t } = useTranslation('loads');
  const { remarks, ...weights } = useVerdict(note);
  const text = [
    t('note.shared', { at: note.load.receivedAt, ...weights }),
    ...remarks,
    ...note.waybillNumbers,
  ].join(' ');
  const waybills = note.waybillNumbers.map((number) => (
    <ButtonLink key={number} to={waybillPath(number)} variant="secondary" icon={FileText}>
      {number}
    </ButtonLink>
  ));
  return (
    <Paper message={{ text }} related={waybills}>
      <NoteSheet note={note} />
    </Paper>
  );
}

export function NoteScreen(): ReactNode {
  const { t } = useTranslation('loads');
  const { id = '' } = useParams();
  const query = trpc.loads.note.useQuery({ id });
  return (
    <Page title={t('note.title')} back={{ to: NOTES_PATH, label: t('notes') }}>
      <QueryState query={query}>{(note) => <Note note={note} />}</QueryState>
    </Page>
  );
}
