// The last words of a program, in the languages that students use.

/** Each is printed by a runtime, where a guard's own `Error: the hand is empty` is not. */
const CRASHES = [
  /Exception in thread "/,
  /Traceback \(most recent call last\)/,
  // Processing's console, and the line of JavaScript or Python that names the error.
  /^(?:Uncaught |\S+\.pde:[\d:]+ )?(?:[\w$]+\.)*[A-Z]\w*(?:Exception|Error)(?::| ?$)/,
  // A frame of Java or JavaScript: `at War.doRound(War.java:41)`.
  /^ at .*\.(?:java|pde|[cm]?js):\d/,
  /Segmentation fault|terminate called|terminating (?:due to|with) uncaught/,
];

/** The line that says why, if the lines after the log's own hold a crash. It counts from 0. */
export function crashAmong(lines: readonly string[]): number | undefined {
  const start = lines.findIndex((line) => CRASHES.some((crash) => crash.test(line)));
  // Python answers Ctrl+C with a traceback too.
  if (start < 0 || lines.some((line) => line.startsWith('KeyboardInterrupt'))) return undefined;
  const reason = lines.findIndex(
    (line, at) => at >= start - 1 && /(?:Exception|Error)(?::|$)|what\(\)/.test(line),
  );
  return reason < 0 ? start : reason;
}
