import { type AwardStanding, type ChargeStanding, notesOnAward } from '@tunlo/contracts/cart/money';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePhrase } from '../lib/use-words.ts';
import { Note } from './money-notes.tsx';
import { Notice } from './notice.tsx';

const titleOf = ({ to, awardedKobo }: AwardStanding): Phrase =>
  phrase(`dispute.awarded.${to}`, { awardedKobo });

function notesOnCharge({ repaidKobo, writtenOffKobo, owedKobo }: ChargeStanding): Phrase[] {
  return [
    ...(repaidKobo ? [phrase('dispute.chargeRepaid', { repaidKobo })] : []),
    ...(writtenOffKobo ? [phrase('dispute.chargeWrittenOff', { writtenOffKobo })] : []),
    ...(owedKobo ? [phrase('dispute.chargeOwed', { owedKobo })] : []),
  ];
}

/** What a sale's disputes awarded and charged, and where each sum stands. */
export function AwardNotices({
  awards = [],
  charges = [],
  forStaff,
}: {
  awards?: AwardStanding[];
  charges?: ChargeStanding[];
  forStaff?: boolean;
}): ReactNode {
  const say = usePhrase();
  return (
    <>
      {awards.map((award) => (
        <Notice
          key={award.disputeId + award.to}
          tone={award.status === 'paid' ? 'good' : 'neutral'}
          title={say(titleOf(award))}
        >
          {notesOnAward(award).map(say).join(' ')}
          {award.reason && award.owedKobo > 0 && !forStaff && (
            <Link to="/dashboard/payment">{say(phrase('dispute.seePayment'))}</Link>
          )}
        </Notice>
      ))}
      {charges.map((charge) => (
        <Notice
          key={charge.disputeId}
          title={say(phrase('dispute.charged', { chargedKobo: charge.chargedKobo }))}
        >
          {notesOnCharge(charge).map(say).join(' ')}
        </Notice>
      ))}
    </>
  );
}

/** The same of one side's awards, under a sale in a list. */
export function AwardNotes({ awards }: { awards: AwardStanding[] }): ReactNode {
  const say = usePhrase();
  return awards.map((award) => (
    <Note key={award.disputeId}>{`${say(titleOf(award))}. ${notesOnAward(award).map(say).join(' ')}`}</Note>
  ));
}
