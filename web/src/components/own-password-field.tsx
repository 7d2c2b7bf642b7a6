import { formatPhone } from '@tunlo/nigeria/phone-format';
import { MessageSquareText } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useUser } from '../lib/session.ts';
import { showError } from '../lib/toast.ts';
import { trpc } from '../lib/trpc.ts';
import { useIsStopped } from '../lib/use-is-stopped.ts';
import { usePhrase } from '../lib/use-words.ts';
import { Button } from './button.tsx';
import { DemoLink } from './demo-link.tsx';
import { PasswordField, TextField } from './text-field.tsx';
import { UnsentNotice } from './unsent-notice.tsx';

type Props = ComponentProps<typeof PasswordField>;

/** What the forms say of an empty password. */
const MISSING = ['auth.passwordMissing', 'auth.passwordNeededForEmail', 'auth.passwordNeededForPhone'];

function StandInField({ error, ...bound }: Props): ReactNode {
  const say = usePhrase();
  const isStopped = useIsStopped('sms');
  const send = trpc.account.sendStandInCode.useMutation({ onError: showError });
  const sent = send.data &&
    !isStopped && { code: 'auth.standIn.sent', params: { phone: formatPhone(send.data.phone) } };
  const isMissing = MISSING.some((code) => say({ code }) === error);
  return (
    <>
      <Button
        variant="secondary"
        icon={MessageSquareText}
        busy={send.isPending}
        onClick={() => send.mutate()}
      >
        {say({ code: 'auth.standIn.send' })}
      </Button>
      {isStopped && <UnsentNotice channel="sms" />}
      <TextField
        {...bound}
        label={say({ code: 'auth.standIn.label' })}
        hint={say(sent || { code: 'auth.standIn.why' })}
        error={isMissing ? say({ code: 'auth.codeMissing' }) : error}
        inputMode="numeric"
        autoComplete="one-time-code"
      />
      {sent && <DemoLink />}
    </>
  );
}

/** Asks for the signed-in user's password or, if they have none, for an SMS code in its place. */
export function OwnPasswordField(props: Props): ReactNode {
  return useUser().passwordless ? (
    <StandInField {...props} />
  ) : (
    <PasswordField autoComplete="current-password" {...props} />
  );
}
