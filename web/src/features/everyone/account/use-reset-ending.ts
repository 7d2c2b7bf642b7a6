import type { PasswordReplaced } from '@tunlo/contracts/auth/views';
import { useTranslation } from 'react-i18next';
import { useUserChange } from '../../../lib/session.ts';
import { showProblem, showSuccess } from '../../../lib/toast.ts';
import { useOnwardState } from './use-onward-state.ts';

/** How a reset ends, by link or by code. The form itself says why one failed. */
export function useResetEnding(): { onSuccess: (news: PasswordReplaced) => void; onError: () => void } {
  const { t } = useTranslation('account');
  const { signedOut } = useUserChange();
  const onward = useOnwardState();
  return {
    onSuccess(news: PasswordReplaced): void {
      showSuccess(t('recover.done'));
      signedOut({ ...news, ...onward });
    },
    onError: (): void => showProblem(t('recover.failed')),
  };
}
