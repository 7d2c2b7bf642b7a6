import { useEffect, useState } from 'react';

/** What is wrong with a form as a whole. If it was met with no signal, it goes when the signal returns. */
export function useProblem(): [string | undefined, (problem: string | undefined) => void] {
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (problem === undefined || navigator.onLine) return undefined;
    const clear = (): void => setProblem(undefined);
    window.addEventListener('online', clear);
    return () => window.removeEventListener('online', clear);
  }, [problem]);

  return [problem, setProblem];
}
