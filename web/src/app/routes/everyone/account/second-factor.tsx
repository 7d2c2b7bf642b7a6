import type { ReactNode } from 'react';
import { SecondFactorScreen } from '../../../../features/everyone/account/second-factor-screen.tsx';
import { LogoutButton } from '../../../../features/everyone/shell/logout-button.tsx';

export default function SecondFactorRoute(): ReactNode {
  return <SecondFactorScreen logout={<LogoutButton />} />;
}
