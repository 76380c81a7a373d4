import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { TestResult } from '../code/checklist';
import { fileCalled, TEST_FILE } from '../code/cpp/files';
import { readBack, untested } from '../code/cpp/readBack';
import { shapeOf } from '../code/cpp/shape';
import { COMPILER_FLAGS, inclusionOf, TEST_FLAG, TEST_PROGRAM, testFileFor } from '../code/cpp/testFile';
import { InputError, MachineError } from '../input/error';
import { attempt } from '../input/schema';
import type { Tab } from '../processing/source';
import { quoted } from '../words/text';
import { type Finished, fullFolder, inConfinement } from './confined';

const SECONDS = { toCompile: 60, toRun: 90 };
const HEADERS_FILE = 'war_table_test_headers.cpp';

/** `CXX` may hold flags too, as in `ccache g++`, and its path may hold spaces, in quotes or not. */
function compiler(): string[] {
  const written = (process.env.CXX?.trim() || 'g++').match(/"[^"]*"|'[^']*'|\S+/g) as string[];
  const words = written.map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
  const pathLength =
    words.findLastIndex((_, last) => existsSync(words.slice(0, last + 1).join(' '))) + 1 || 1;
  const program = words.slice(0, pathLength).join(' ');
  const flags = words.slice(pathLength);
  return [/[/\\]/.test(program) ? resolve(program) : program, ...flags];
}

const noCompiler = (): MachineError =>
  new MachineError(
    `There is no compiler called ${quoted(compiler()[0])}. Install g++ (Debian and Ubuntu: apt install g++; macOS: xcode-select --install; Windows: MSYS2), or set CXX to yours.`,
  );

export const expectCompiler = (): Promise<void> =>
  inConfinement(async (_, run) => {
    if ((await run([...compiler(), '--version'], SECONDS.toCompile)).ending === 'absent') throw noCompiler();
  });

/** Compiles and runs a student's own C++ on this computer. */
export function compileAndTest(files: readonly Tab[]): Promise<TestResult> {
  const shape = shapeOf(files);
  const resultOf = ({ output, ending }: Finished, stage: string, hasCompiled = false): TestResult => {
    if (!hasCompiled && /No space left on device|Disk quota exceeded/.test(output)) throw fullFolder();
    const result = attempt(() => readBack(output, shape, hasCompiled));
    if (!(result instanceof InputError)) return result;
    const last = output.trim().split('\n').at(-1);
    const cause =
      ending === 'stopped' ? 'passed a limit on time or output' : `failed${last ? `: ${quoted(last)}` : ''}`;
    return untested(`${stage} ${cause}.`);
  };
  return inConfinement(async (folder, run) => {
    const ours = [
      { file: TEST_FILE, text: testFileFor(shape) },
      { file: HEADERS_FILE, text: inclusionOf(shape) },
    ];
    const names = files.map(({ file }) => file);
    const relinked = (text: string): string =>
      text.replace(
        /(#[ \t]*include[ \t]*")(.+?)"/g,
        (_, start, name: string) => `${start}${fileCalled(name, names) ?? name}"`,
      );
    for (const { file, text } of [...files, ...ours]) await writeFile(join(folder, file), relinked(text));
    const objects = shape.compiled.map((_, index) => `${TEST_PROGRAM}_${index}.o`);
    // The student's own files come first, without the flag that would hide a misuse of private members.
    const stages = [
      ['-fsyntax-only', HEADERS_FILE],
      ...shape.compiled.map((file, index) => ['-x', 'c++', '-c', `./${file}`, '-o', objects[index]]),
      [TEST_FLAG, TEST_FILE, ...objects, '-o', TEST_PROGRAM],
    ];
    for (const words of stages) {
      const compiled = await run([...compiler(), ...COMPILER_FLAGS, ...words], SECONDS.toCompile);
      if (compiled.ending === 'absent') throw noCompiler();
      if (compiled.ending !== 'ok') return resultOf(compiled, 'The compiler');
    }
    return resultOf(
      await run([join(folder, TEST_PROGRAM)], SECONDS.toRun),
      'The program, outside any one part,',
      true,
    );
  });
}
