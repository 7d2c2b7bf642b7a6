import { type Channel, channels, type Topic, topics } from '@tunlo/contracts/notification/preferences';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Card } from '../../../components/card.tsx';
import { Checkbox } from '../../../components/choice.tsx';
import { Row } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { useUser } from '../../../lib/session.ts';
import { showError, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import styles from './preferences-panel.module.css';

/** Saves as it is ticked. It shows the tick at once, and takes it back if saving fails. */
function ChannelBox({
  topic,
  channel,
  saved,
}: {
  topic: Topic;
  channel: Channel;
  saved: boolean;
}): ReactNode {
  const { t } = useTranslation('inbox');
  const utils = trpc.useUtils();
  const [ticked, setTicked] = useState<boolean>();
  const save = trpc.inbox.setPreference.useMutation({
    // Quick taps on one box reach the server in the order in which they were made.
    scope: { id: `${topic}.${channel}` },
    onSuccess: async () => {
      await utils.inbox.preferences.invalidate();
      showSuccess(t('preferences.saved'));
    },
    onError: showError,
  });

  function choose(on: boolean): void {
    setTicked(on);
    save.mutate({ topic, channel, on }, { onSettled: () => setTicked(undefined) });
  }

  return (
    <Checkbox
      label={t(`preferences.channels.${channel}`)}
      checked={ticked ?? saved}
      onChange={({ target }) => choose(target.checked)}
    />
  );
}

function TopicRow({ topic, saved }: { topic: Topic; saved: Record<Channel, boolean> }): ReactNode {
  const { t } = useTranslation('inbox');
  const nameId = useId();
  return (
    <fieldset className={styles.topic} aria-labelledby={nameId}>
      <div className={styles.words}>
        <h3 id={nameId}>{t(`preferences.topics.${topic}.name`)}</h3>
        <p className="muted">{t(`preferences.topics.${topic}.hint`)}</p>
      </div>
      <Row gap="lg">
        {channels.map((channel) => (
          <ChannelBox key={channel} topic={topic} channel={channel} saved={saved[channel]} />
        ))}
      </Row>
    </fieldset>
  );
}

export function PreferencesPanel(): ReactNode {
  const { t } = useTranslation('inbox');
  const { email } = useUser();
  const query = trpc.inbox.preferences.useQuery();
  return (
    <Card title={t('preferences.title')}>
      <p>{t('preferences.lead')}</p>
      {!email && (
        <Notice title={t('preferences.noEmail')}>
          <Link to="/dashboard/settings?tab=profile">{t('preferences.addEmail')}</Link>
        </Notice>
      )}
      <QueryState query={query}>
        {(preferences) => (
          <div>
            {topics.map((topic) => (
              <TopicRow key={topic} topic={topic} saved={preferences[topic]} />
            ))}
          </div>
        )}
      </QueryState>
      <p className="muted">{t('preferences.always')}</p>
    </Card>
  );
}
