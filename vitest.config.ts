import { defineConfig } from 'vitest/config';

const timeouts = { testTimeout: 60_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // By default one core is left idle, which on a small machine is half of it.
    maxWorkers: '100%',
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
