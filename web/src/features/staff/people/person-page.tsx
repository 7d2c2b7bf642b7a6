import { rolesWith } from '@tunlo/contracts/access';
import type { Profile } from '@tunlo/contracts/auth/views';
import { roleOf, roles } from '@tunlo/contracts/caller';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Card, Facts } from '../../../components/card.tsx';
import { ChoiceGroup, Radio } from '../../../components/choice.tsx';
import { When } from '../../../components/figures.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { AuditTable } from '../audit.tsx';
import { useIdInPath, useView } from '../parts/address.ts';
import { Decision } from '../parts/decision.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { SalesTable } from '../sales/sales-table.tsx';
import { BoundCard } from './bound-card.tsx';

const choices = [...roles, 'none'] as const;
const roleForm = z.object({ role: z.enum(choices) });
const views = ['sales', 'doneTo', 'doneBy'] as const;

function ChangeRole(user: Profile): ReactNode {
  const { id: userId, username } = user;
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const appoint = trpc.operator.people.appoint.useMutation();
  return (
    <Decision
      words={decision('appoint', { username })}
      schema={roleForm}
      defaultValues={{ role: roleOf(user) ?? 'none' }}
      onDecide={({ role }) => appoint.mutateAsync({ userId, staff: role === 'none' ? null : role })}
    >
      {(form) => (
        <ChoiceGroup label={t('people.role')} hideLabel>
          {choices.map((role) => (
            <Radio
              key={role}
              value={role}
              label={t(`people.roles.${role}`)}
              hint={t(`people.may.${role}`)}
              {...form.register('role')}
            />
          ))}
        </ChoiceGroup>
      )}
    </Decision>
  );
}

function Person({ user }: { user: Profile }): ReactNode {
  const { t } = useTranslation('operator');
  const isOperator = useHasRole()(rolesWith.operator);
  const [view, setView] = useView(views);
  const panels = {
    sales: <SalesTable sellerId={user.id} />,
    doneTo: <AuditTable subjectId={user.id} />,
    doneBy: <AuditTable staffId={user.id} />,
  };
  return (
    <>
      <Stack narrow>
        <Card title={t('details')} actions={isOperator && <ChangeRole {...user} />}>
          <Facts
            facts={[
              { label: t('people.username'), value: user.username },
              { label: t('people.role'), value: t(`people.roles.${roleOf(user) ?? 'none'}`) },
              { label: t('columns.email'), value: user.email || t('people.notGiven') },
              {
                label: t(user.phoneProved ? 'people.provedPhone' : 'people.unprovedPhone'),
                value: formatPhone(user.phone),
              },
              {
                label: t('columns.address'),
                value: [user.address, user.state].filter(Boolean).join(', ') || t('people.notGiven'),
              },
              { label: t('columns.joined'), value: <When at={user.joinedAt} dateOnly /> },
            ]}
          />
        </Card>
        {isOperator && user.staff && <BoundCard member={user} />}
      </Stack>
      {isOperator ? (
        <Tabs
          label={t('show')}
          tabs={views.map((id) => ({ id, label: t(`people.tabs.${id}`) }))}
          value={view}
          onChange={setView}
        >
          {panels[view]}
        </Tabs>
      ) : (
        <>
          <h2>{t('people.tabs.sales')}</h2>
          {panels.sales}
        </>
      )}
    </>
  );
}

export function PersonPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { backTo } = useConsoleWords();
  const query = trpc.operator.people.get.useQuery({ user: useIdInPath() });
  return (
    <Page
      title={query.data ? t('fullName', { replace: query.data }) : t('people.person')}
      back={backTo('people')}
    >
      <QueryState query={query}>{(user) => <Person user={user} />}</QueryState>
    </Page>
  );
}
