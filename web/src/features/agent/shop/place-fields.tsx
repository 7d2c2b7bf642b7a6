import { distanceMetres } from '@tunlo/nigeria/distance';
import { centreOf, lgasOf, parsePlace } from '@tunlo/nigeria/places';
import { parseState, states } from '@tunlo/nigeria/states';
import { LocateFixed, MapPin } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { FieldError } from '../../../components/field.tsx';
import { Columns, Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { roughKm } from '../../../lib/rough.ts';
import { usePosition } from '../../../lib/use-position.ts';
import type { AgentForm } from './typed-details.ts';

/** An LGA's main town can be 40 km from its middle. */
const FAR_METRES = 50_000;

const ADDRESS = ['state', 'lga', 'streetAddress'] as const;

/** The saved pin goes when the address changes, since it would send sellers to the old shop. One tap brings it back. */
function OldPin({ form }: { form: AgentForm }): ReactNode {
  const { t } = useTranslation('agents');
  const { setValue, getValues } = form;
  const saved = form.formState.defaultValues;
  const { lat, lng } = saved?.location ?? {};
  const moved = ADDRESS.some((name) => form.watch(name) !== saved?.[name]);
  useEffect(() => {
    const pin = getValues('location');
    if (moved && pin && pin.lat === lat && pin.lng === lng) setValue('location', null);
  }, [moved, lat, lng, getValues, setValue]);
  if (form.watch('location') || lat === undefined || lng === undefined) return null;
  return (
    <Notice tone="waiting" icon={MapPin}>
      {t('form.pinRemoved')}
      <Button variant="secondary" onClick={() => setValue('location', { lat, lng })}>
        {t('form.keepPin')}
      </Button>
    </Notice>
  );
}

function Pin({ form }: { form: AgentForm }): ReactNode {
  const { t } = useTranslation('agents');
  const [location, state, lga] = form.watch(['location', 'state', 'lga']);
  const { locate, busy, problem } = usePosition((found) =>
    form.setValue('location', found, { shouldValidate: true }),
  );
  if (!location) {
    return (
      <Stack gap="sm">
        <Button variant="secondary" icon={LocateFixed} busy={busy} onClick={locate}>
          {t('position.use')}
        </Button>
        <FieldError>{problem}</FieldError>
        <p className="muted">{t('form.pinHint')}</p>
      </Stack>
    );
  }
  const place = parsePlace({ state, lga });
  const metres = place.ok ? distanceMetres(location, centreOf(place.value)) : 0;
  const far = metres > FAR_METRES;
  return (
    <Notice
      tone={far ? 'waiting' : 'good'}
      icon={MapPin}
      title={t('form.pinned', { latitude: location.lat, longitude: location.lng })}
    >
      {far && t('form.pinFar', { km: roughKm(metres, true), lga })}
      <FieldError>{form.errorOf('location')}</FieldError>
      <Button variant="secondary" onClick={() => form.setValue('location', null, { shouldValidate: true })}>
        {t('form.unpin')}
      </Button>
    </Notice>
  );
}

export function PlaceFields({ form }: { form: AgentForm }): ReactNode {
  const { t } = useTranslation('agents');
  const state = parseState(form.watch('state'));
  return (
    <Card title={t('form.shop')}>
      <Columns>
        <SelectField
          label={t('place.state')}
          placeholder={t('place.chooseState')}
          options={states}
          error={form.errorOf('state')}
          {...form.register('state', { onChange: () => form.setValue('lga', '') })}
        />
        <SelectField
          label={t('place.lga')}
          placeholder={t(state.ok ? 'place.chooseLga' : 'place.stateFirst')}
          options={state.ok ? lgasOf(state.value) : []}
          {...form.field('lga')}
          disabled={!state.ok}
        />
      </Columns>
      <TextField
        label={t('form.street')}
        hint={t('form.streetHint')}
        autoComplete="street-address"
        {...form.field('streetAddress')}
      />
      <OldPin form={form} />
      <Pin form={form} />
    </Card>
  );
}
