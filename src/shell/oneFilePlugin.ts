import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const FILE_NAME = 'war-table.html';
const WORKERS = 'warTableWorkers';

const textOf = (file: Rolldown.OutputAsset | Rolldown.OutputChunk): string =>
  file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();

/** Either of these would derail the parser inside a script element, even within a string. */
const inlineScript = (code: string): string =>
  `<script type="module">${code.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;

function replaceOnce(page: string, pattern: RegExp, text: string): string {
  if (!pattern.test(page)) throw new Error(`index.html has nothing like ${pattern} for ${FILE_NAME}.`);
  return page.replace(pattern, () => text);
}

/** Builds the whole page, with its styles, fonts, views and workers, as one file beside index.html. */
export function oneFilePlugin(): Plugin {
  let icon = '';
  return {
    name: 'one-file',
    enforce: 'post',
    config: () => ({
      build: {
        emptyOutDir: false,
        copyPublicDir: false,
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        modulePreload: false,
        chunkSizeWarningLimit: Infinity,
        rolldownOptions: { output: { codeSplitting: false } },
      },
      experimental: {
        // The only files that scripts still name are the workers.
        renderBuiltUrl: (name, { hostType }) =>
          hostType === 'js'
            ? {
                runtime: `URL.createObjectURL(new Blob([${WORKERS}[${JSON.stringify(name)}]],{type:"text/javascript"}))`,
              }
            : undefined,
      },
    }),
    configResolved({ publicDir }) {
      icon = readFileSync(join(publicDir, 'icon.svg'), 'base64');
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const files = Object.values(bundle);
        const texts = (pick: (file: (typeof files)[number]) => boolean): string =>
          files.filter(pick).map(textOf).join('\n');
        const workers = files
          .filter(({ type, fileName }) => type === 'asset' && fileName.endsWith('.js'))
          .map((file) => [file.fileName, textOf(file)]);
        const code = `const ${WORKERS}=${JSON.stringify(Object.fromEntries(workers))};${texts(({ type }) => type === 'chunk')}`;
        const style = texts(({ fileName }) => fileName.endsWith('.css'));

        let page = textOf(bundle['index.html']);
        page = replaceOnce(page, /<p id="try-one-file">.*?<\/p>/s, '');
        page = replaceOnce(page, /[^"]*icon\.svg/, `data:image/svg+xml;base64,${icon}`);
        page = replaceOnce(page, /<link rel="stylesheet"[^>]*>/, `<style>${style}</style>`);
        page = replaceOnce(page, /<script type="module"[^>]*><\/script>/, inlineScript(code));
        for (const { fileName } of files) Reflect.deleteProperty(bundle, fileName);
        this.emitFile({ type: 'asset', fileName: FILE_NAME, source: page });
      },
    },
  };
}
