import { defineConfig } from 'vitest/config';

const project = (name: string, include: string, exclude: string[] = []) => ({
  test: { name, include: [include], exclude, testTimeout: 120_000, hookTimeout: 120_000 },
});

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.ts',
    projects: [
      project('unit', 'test/**/*.test.{ts,tsx}', ['test/lan/**', 'test/package/**']),
      project('lan', 'test/lan/**/*.test.ts'),
      project('package', 'test/package/**/*.test.ts'),
    ],
  },
});
