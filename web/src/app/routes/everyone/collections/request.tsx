import type { ReactNode } from 'react';
import { RequestScreen } from '../../../../features/everyone/collections/request-screen.tsx';
import { Collectors } from '../../../../features/seller/directory/collectors.tsx';

export default function RequestRoute(): ReactNode {
  return <RequestScreen collectors={(props) => <Collectors {...props} />} />;
}
