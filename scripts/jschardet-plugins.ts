// How jschardet is bundled. A test checks that the bundle decodes as the whole library does.
import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';

/**
 * Once jschardet has named the encoding it guesses the language, which nothing here reads. That takes 50 ms for the
 * first file and most of the time for every other, and no option turns it off.
 */
export const withoutLanguageGuess: Plugin = {
  name: 'without-language-guess',
  setup(bundler): void {
    bundler.onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({
      contents: 'export const fillLanguages = (bytes, results) => results;',
    }));
  },
};

/** The engine runs in browsers too, so it takes the decompressor that jschardet keeps for them. */
export const withoutNodeZlib: Plugin = {
  name: 'without-node-zlib',
  setup(bundler): void {
    bundler.onResolve({ filter: /runtime\/decompress\.js$/ }, ({ importer, path }) => ({
      path: join(dirname(importer), dirname(path), 'decompress.browser.js'),
    }));
  },
};

export const MODELS_SOURCE = 'node_modules/jschardet/build/models/models.bin.js';
export const MODELS_FILE = 'encoding-models.cjs';

/** Its models are a megabyte that only Windows-1252 needs. Reading them would cost every command 10 ms. */
export const withModelsOnDemand: Plugin = {
  name: 'with-models-on-demand',
  setup(bundler): void {
    bundler.onLoad({ filter: /jschardet.build.models.models\.bin\.js$/ }, () => ({
      contents: `export const readBytes = () => require('./${MODELS_FILE}').readBytes();`,
    }));
  },
};
