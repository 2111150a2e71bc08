import { defineConfig } from 'vitest/config';

const timeouts = { testTimeout: 60_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: { ...timeouts, name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/{editor,cli,library}/**'] },
      },
      {
        test: { ...timeouts, name: 'cli', include: ['test/{cli,library}/*.test.ts'], globalSetup: 'test/cli/build.ts' },
      },
    ],
  },
});
