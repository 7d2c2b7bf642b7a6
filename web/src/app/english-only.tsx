import i18next from 'i18next';
import { type ReactNode, useState } from 'react';
import { I18nextProvider } from 'react-i18next';

/** The operator's console is not translated. Inside it, shared components speak English too. */
export function EnglishOnly({ children }: { children: ReactNode }): ReactNode {
  const [english] = useState(() => i18next.cloneInstance({ lng: 'en', ns: ['common'] }));
  return (
    <I18nextProvider i18n={english}>
      <div lang="en" style={{ display: 'contents' }}>
        {children}
      </div>
    </I18nextProvider>
  );
}
