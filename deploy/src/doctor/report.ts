import type { Finding } from './finding.ts';

/** In the order of printing, so that what must be mended is what stays on the screen. */
const LABELS: Record<Finding['verdict'], string> = { ok: 'ok  ', warning: 'warn', mend: 'MEND' };

/** A line for each finding, in a block for each verdict, with those of one subject together. */
export function reportOf(findings: readonly Finding[]): string {
  const subjects = [...new Set(findings.map(({ subject }) => subject))];
  const width = Math.max(...subjects.map((subject) => subject.length));
  const inOrder = subjects.flatMap((subject) => findings.filter((finding) => finding.subject === subject));
  return Object.entries(LABELS)
    .map(([verdict, label]) =>
      inOrder
        .filter((finding) => finding.verdict === verdict)
        .map(({ subject, text }) => `${label}  ${subject.padEnd(width)}  ${text}`)
        .join('\n'),
    )
    .filter(Boolean)
    .join('\n\n');
}
