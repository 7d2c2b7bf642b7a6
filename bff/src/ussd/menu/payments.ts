import {
  type AwardStanding,
  countedKobo,
  isCashMissing,
  notesOn,
  notesOnAward,
  type Standing,
} from '@tunlo/contracts/cart/money';
import { type DialledSale, type ProblemKind, problemKinds } from '@tunlo/contracts/cart/ussd-api';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import { say } from '@tunlo/words/say';
import type { UssdWords } from '@tunlo/words/ussd-words';
import { cut } from './layout.ts';
import { numbered, type Place } from './screen.ts';

function statusOf({ method, money }: DialledSale, t: UssdWords): string {
  if (isCashMissing(money)) return t('status.cashMissing');
  return t(method === 'cash' && money.status === 'paid' ? 'status.cash' : `status.${money.status}`);
}

function wordsOn(award: AwardStanding): Phrase[] {
  return [phrase('dispute.awarded.seller', { awardedKobo: award.awardedKobo }), ...notesOnAward(award)];
}

/** The reason may ask for a bank account, which cannot be given here. */
const isHeldUp = ({ reason, owedKobo }: Standing): boolean => reason !== null && owedKobo > 0;

function onePayment(sale: DialledSale): Place {
  const { number, soldAt, weightGrams, totalKobo, money, awards = [] } = sale;
  const { account, reason } = money;
  const notes = [...notesOn(money), ...(reason ? [reason] : []), ...awards.flatMap(wordsOn)];
  return ({ t, language }) => ({
    title: t('payments.sale', { number, soldAt }),
    lines: [
      t('payments.goods', { weightGrams, totalKobo }),
      statusOf(sale, t),
      ...(account ? [`${cut(account.bankName, 30)} ${account.lastDigits}`] : []),
      ...notes.map((note: Phrase): string => say(note, language)),
      ...([money, ...awards].some(isHeldUp) ? [t('payments.onTheWebsite')] : []),
    ],
  });
}

function whatWentWrong({ binId, number, soldAt }: DialledSale): Place {
  return ({ t, ask }) => ({
    title: t('payments.sale', { number, soldAt }),
    shows: { binId },
    ...numbered(
      problemKinds.map((kind: ProblemKind) => ({
        label: t(`problem.${kind}`),
        move: { act: async (): Promise<string> => t('end.reported', await ask.report(binId, kind)) },
      })),
    ),
  });
}

function sales(title: 'home.payments' | 'payments.which', placeOf: (sale: DialledSale) => Place): Place {
  return async ({ t, ask }) => {
    const choices = (await ask.sales()).map((sale: DialledSale) => ({
      label: t(sale.awards ? 'payments.lineWithAward' : 'payments.line', {
        soldAt: sale.soldAt,
        totalKobo: countedKobo({ seller: sale.money }),
        status: statusOf(sale, t),
      }),
      move: { go: placeOf(sale) },
    }));
    return choices.length > 0
      ? { title: t(title), ...numbered(choices) }
      : { title: t('payments.none'), lines: [] };
  };
}

export const payments = sales('home.payments', onePayment);
export const problems = sales('payments.which', whatWentWrong);
