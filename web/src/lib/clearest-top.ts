export type Box = { top: number; bottom: number; left: number; right: number };

const MARGIN_PX = 4;

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

/** Where, no lower than `lowest`, a box covers least of the controls. It stays put if nowhere is better. */
export function clearestTop(box: Box, controls: readonly Box[], lowest: number): number {
  const covered = (top: number): number => {
    const moved = { left: box.left, right: box.right, top, bottom: top + box.bottom - box.top };
    return controls.reduce((sum: number, control: Box): number => sum + overlap(moved, control), 0);
  };
  const underControls = controls
    .map(({ bottom }: Box): number => Math.ceil(bottom))
    .filter((top: number): boolean => top > MARGIN_PX && top <= lowest)
    .sort((a: number, b: number): number => a - b);
  return [MARGIN_PX, ...underControls].reduce(
    (best: number, top: number): number => (covered(top) < covered(best) ? top : best),
    box.top,
  );
}
