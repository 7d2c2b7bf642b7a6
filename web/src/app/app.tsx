import { type ReactNode, useEffect, useRef } from 'react';
import { BrowserRouter, NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { type ApiProps, ApiProvider } from './api-provider.tsx';
import { AppRoutes } from './app-routes.tsx';
import { ScreenBoundary } from './failure-pages.tsx';

/** A new screen starts at its top. Going back is left to the browser, which remembers the place. */
function ScrollToTop(): null {
  const { pathname } = useLocation();
  const wentBack = useNavigationType() === NavigationType.Pop;
  const shownPath = useRef(pathname);
  useEffect(() => {
    if (pathname !== shownPath.current && !wentBack) window.scrollTo(0, 0);
    shownPath.current = pathname;
  }, [pathname, wentBack]);
  return null;
}

export function App(props: ApiProps): ReactNode {
  return (
    <BrowserRouter>
      <ScrollToTop />
      <ApiProvider {...props}>
        <ScreenBoundary>
          <AppRoutes />
        </ScreenBoundary>
      </ApiProvider>
    </BrowserRouter>
  );
}
