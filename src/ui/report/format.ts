export const formatCount = (count: number): string => Math.round(count).toLocaleString('en');

export function bar(fraction: number, width: number): string {
  const filled = Math.round(fraction * width);
  return '━'.repeat(filled) + '·'.repeat(width - filled);
}
