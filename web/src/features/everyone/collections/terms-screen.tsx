import { collectsForm } from '@tunlo/contracts/agent/collects';
import type { OwnAgent } from '@tunlo/contracts/agent/views';
import { parsedBy } from '@tunlo/contracts/fields';
import { lgasOf } from '@tunlo/nigeria/places';
import { parseWeight, plainKg } from '@tunlo/units/weight';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import * as z from 'zod';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Checkbox, ChoiceGroup, Switch } from '../../../components/choice.tsx';
import { Form } from '../../../components/form.tsx';
import { KgField } from '../../../components/kg-field.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { ROUND_PATH } from '../../../lib/paths.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptForm } from '../../../lib/use-kept-form.ts';

const SUGGESTED_GRAMS = 20_000;

const terms = z.object({
  minimumGrams: parsedBy((typed) => parseWeight(typed, { allowZero: true })),
  lgas: collectsForm.shape.lgas,
});

type Typed = z.input<typeof terms> & { on: boolean };

/** Switched off, the other fields are hidden and count for nothing. */
const termsOrNone = z
  .custom<Typed>()
  .transform(({ on, ...typed }): z.input<typeof terms> | null => (on ? typed : null))
  .pipe(terms.nullable())
  .transform((collects) => ({ collects }));

function TermsForm({ agent }: { agent: OwnAgent }): ReactNode {
  const { t } = useTranslation(['collections', 'agents']);
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const save = trpc.agents.setCollects.useMutation();
  const { minimumGrams = SUGGESTED_GRAMS, lgas = [agent.lga] } = agent.collects ?? {};
  const form = useKeptForm(termsOrNone, {
    keepAs: `collects:${agent.state}`,
    defaultValues: { on: agent.collects !== undefined, minimumGrams: plainKg(minimumGrams), lgas },
    async onSubmit(input): Promise<void> {
      utils.agents.mine.setData(undefined, await save.mutateAsync(input));
      showSuccess(t(input.collects ? 'terms.savedOn' : 'terms.savedOff'));
      void navigate(ROUND_PATH);
    },
  });
  const { missedVisits } = agent.trackRecord;
  const submit = (
    <Button type="submit" busy={form.busy}>
      {t('terms.save')}
    </Button>
  );
  return (
    <Form form={form} actions={submit}>
      <Switch label={t('terms.on')} hint={t('terms.onHint')} {...form.field('on')} />
      {missedVisits && <p className="muted">{t('agents:record.missed', { visits: missedVisits })}</p>}
      {form.watch('on') && (
        <>
          <KgField label={t('terms.minimum')} {...form.field('minimumGrams')} />
          <ChoiceGroup label={t('terms.lgas', { state: agent.state })} error={form.errorOf('lgas')}>
            {lgasOf(agent.state).map((lga) => (
              <Checkbox key={lga} label={lga} value={lga} {...form.register('lgas')} />
            ))}
          </ChoiceGroup>
        </>
      )}
    </Form>
  );
}

export function TermsScreen(): ReactNode {
  const { t } = useTranslation('collections');
  const query = trpc.agents.mine.useQuery();
  return (
    <Page narrow title={t('terms.title')} back={{ to: ROUND_PATH, label: t('round.title') }}>
      <Card>
        <QueryState query={query}>{(agent) => agent && <TermsForm agent={agent} />}</QueryState>
      </Card>
    </Page>
  );
}
