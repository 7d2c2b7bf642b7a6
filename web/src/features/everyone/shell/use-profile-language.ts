import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { showLanguage } from '../../../lib/language-choice.ts';
import { forgetPick, unsavedPick } from '../../../lib/language-cookies.ts';
import { useUser } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useOnline } from '../../../lib/use-browser-state.ts';

/** Notifications and SMS follow the profile. A language just picked is saved to it; otherwise it leads. */
export function useProfileLanguage(): void {
  const saved = useUser().language;
  const shown = useTranslation().i18n.language;
  const online = useOnline();
  const { session } = trpc.useUtils();
  const { mutate: save } = trpc.account.updateProfile.useMutation({
    onSuccess: () => session.current.invalidate(),
  });

  useEffect(() => {
    const wanted = unsavedPick() ?? saved;
    if (wanted === saved) forgetPick();
    if (!online) return;
    if (wanted !== saved) save({ language: wanted });
    if (wanted !== shown)
      showLanguage(wanted).catch((error) => console.info('The language is not here yet', error));
  }, [saved, shown, online, save]);
}
