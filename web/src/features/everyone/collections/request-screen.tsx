import type { Profile } from '@tunlo/contracts/auth/views';
import type { LastDoor } from '@tunlo/contracts/cart/collection';
import { type CollectionRequest, collectionRequest } from '@tunlo/contracts/cart/collection-form';
import type { Point } from '@tunlo/nigeria/distance';
import { lgaNamedIn, lgasOf, type Place } from '@tunlo/nigeria/places';
import { states } from '@tunlo/nigeria/states';
import { LocateFixed, LocateOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { FieldError } from '../../../components/field.tsx';
import { Columns, Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import type { ContractForm } from '../../../lib/use-contract-form.ts';
import { COLLECTION_FORM } from '../../../lib/use-forget-collection.ts';
import { useKeptForm } from '../../../lib/use-kept-form.ts';
import { usePosition } from '../../../lib/use-position.ts';
import { openSlotNear, SlotFields, useOpenSlot } from './slot-fields.tsx';

const schema = collectionRequest.extend({ state: z.enum([...states, '']) });
type Typed = z.input<typeof schema>;

/** The agents who would come to a place. `ask` hands on the request once its form is in order. */
type Collectors = (props: {
  place: Place;
  near: Point | undefined;
  ask: (send: (request: CollectionRequest) => void) => void;
}) => ReactNode;

function doorOf(last: LastDoor | null, { address, state }: Profile): Omit<Typed, 'date' | 'window'> {
  if (last) return { address: last.address, state: last.state, lga: last.lga, location: last.location };
  return { address, state, lga: (state && lgaNamedIn(state, address)) ?? '', location: null };
}

function DoorFields({ form }: { form: ContractForm<Typed, z.output<typeof schema>> }): ReactNode {
  const { t } = useTranslation(['collections', 'agents']);
  const { state, location } = form.watch();
  const { locate, busy, problem } = usePosition((found) => form.setValue('location', found));
  // A pin left from another address would send the agent to the wrong door.
  const unpin = (): void => form.setValue('location', null);
  const leaveState = (): void => {
    form.setValue('lga', '');
    unpin();
  };
  return (
    <>
      <SelectField
        label={t('agents:place.state')}
        placeholder={t('choose')}
        options={states}
        {...form.register('state', { onChange: leaveState })}
      />
      <SelectField
        label={t('agents:place.lga')}
        placeholder={t('choose')}
        options={state ? lgasOf(state) : []}
        error={form.errorOf('lga')}
        {...form.register('lga', { onChange: unpin })}
      />
      <TextField
        label={t('request.address')}
        hint={t('request.addressHint')}
        autoComplete="street-address"
        error={form.errorOf('address')}
        {...form.register('address', { onChange: unpin })}
      />
      <Stack gap="sm">
        <Button
          variant="secondary"
          icon={location ? LocateOff : LocateFixed}
          busy={busy}
          onClick={location ? unpin : locate}
        >
          {t(location ? 'request.unpin' : 'request.pin')}
        </Button>
        <FieldError>{problem ?? form.errorOf('location')}</FieldError>
      </Stack>
    </>
  );
}

interface RequestFormProps {
  last: LastDoor | null;
  profile: Profile;
  collectors: Collectors;
}

function RequestForm({ last, profile, collectors }: RequestFormProps): ReactNode {
  const { t } = useTranslation('collections');
  const form = useKeptForm(schema, {
    keepAs: COLLECTION_FORM,
    defaultValues: { ...doorOf(last, profile), ...openSlotNear() },
    // Choosing an agent sends it, and forgets it.
    onSubmit: () => false,
  });
  const { state, lga, location, date, window } = form.watch();
  const slot = useOpenSlot({ date, window });

  function ask(send: (request: CollectionRequest) => void): void {
    void form.handleSubmit(({ state: _, ...request }) => send({ ...request, ...slot }))();
  }

  return (
    <>
      <Columns>
        <Card title={t('request.where')}>
          <DoorFields form={form} />
        </Card>
        <Card title={t('request.when')}>
          <SlotFields
            value={slot}
            onChange={(chosen) => {
              form.setValue('date', chosen.date);
              form.setValue('window', chosen.window);
            }}
          />
        </Card>
      </Columns>
      <h2>{t('request.who')}</h2>
      {state && lga ? (
        collectors({ place: { state, lga }, near: location ?? undefined, ask })
      ) : (
        <Notice>{t('request.placeFirst')}</Notice>
      )}
    </>
  );
}

export function RequestScreen({ collectors }: { collectors: Collectors }): ReactNode {
  const { t } = useTranslation(['collections', 'agents']);
  // The form begins from these, so an answer kept from an earlier visit will not do.
  const door = trpc.collections.lastDoor.useQuery(undefined, { gcTime: 0 });
  const profile = trpc.account.profile.useQuery();
  return (
    <Page
      title={t('request.title')}
      lead={t('request.lead')}
      back={{ to: '/dashboard/get_agent', label: t('agents:directory.title') }}
    >
      <QueryState query={door}>
        {(last) => (
          <QueryState query={profile}>
            {(own) => <RequestForm last={last} profile={own} collectors={collectors} />}
          </QueryState>
        )}
      </QueryState>
    </Page>
  );
}
