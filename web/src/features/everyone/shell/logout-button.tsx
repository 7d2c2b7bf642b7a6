import { LogOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { ConfirmDialog } from '../../../components/dialog.tsx';
import { leaveLogoutNote } from '../../../lib/logout-note.ts';
import { useOutbox } from '../../../lib/offline/use-my-bin.ts';
import { useUserChange } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';

const LONGEST_WAIT_MS = 3000;

/** It needs no signal: the note ends the sign-in on this phone, and on the server at the next contact. */
export function LogoutButton(): ReactNode {
  const { t } = useTranslation('shell');
  const { signedOut } = useUserChange();
  const { waiting } = useOutbox();
  const logout = trpc.session.logout.useMutation();
  const [asking, setAsking] = useState(false);

  async function logOut(): Promise<void> {
    setAsking(false);
    leaveLogoutNote();
    await new Promise((goOn) => {
      setTimeout(goOn, LONGEST_WAIT_MS);
      logout.mutate(undefined, { onSettled: goOn });
    });
    signedOut();
  }

  return (
    <>
      <Button
        variant="quiet"
        icon={LogOut}
        busy={!logout.isIdle}
        onClick={waiting.length > 0 ? () => setAsking(true) : logOut}
      >
        {t('account.logout')}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t('account.logout')}
          confirmLabel={t('account.logoutAnyway')}
          danger
          onConfirm={logOut}
          onClose={() => setAsking(false)}
        >
          <p>{t('account.unsent')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
