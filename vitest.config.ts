import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const filesOfMode: Record<string, string[]> = {
  test: ['test/**/*.test.ts'],
  // The checks that are slow, or need outside data or programs.
  ci: ['test/**/*.ci.ts'],
  // Those that call `sized`, at full size.
  soak: [
    'test/pipeline/*/invariant.test.ts',
    'test/client/class/never-stale.test.ts',
    'test/marking/skills/properties.test.ts',
    'test/marking/any-course/wording.test.ts',
    'test/lambdas/soak.ci.ts',
    'test/lambdas/marking-soak.ci.ts',
    'test/stores/embedded-survival.ci.ts',
  ],
};

const environmentOfMode: Record<string, Record<string, string>> = {
  // Where extra certificates are set, loading them triples Node's start-up. These tests start Node hundreds of times,
  // and none of them uses TLS.
  test: { NODE_EXTRA_CA_CERTS: '' },
  soak: { BOGGLE_GRADER_FULL_SIZE: '1' },
};

export default defineConfig(({ mode }) => {
  // Generous, because no test measures time: speed belongs to bench/.
  const timeout = mode === 'test' ? 180_000 : 1_200_000;
  return {
    test: {
      include: filesOfMode[mode],
      env: environmentOfMode[mode],
      globalSetup: ['test/support/build.ts'],
      // By default one core is left idle, which on a small machine is half of them.
      maxWorkers: availableParallelism(),
      testTimeout: timeout,
      hookTimeout: timeout,
    },
  };
});
