export const FORMATS = ['sgf', 'psq', 'moves', 'svg'] as const;
export type Format = (typeof FORMATS)[number];

/** The format that a file's extension stands for, or null. */
export function formatOfFile(path: string): Format | null {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase();
  return extension === 'txt' ? 'moves' : (FORMATS.find((format) => format === extension) ?? null);
}
