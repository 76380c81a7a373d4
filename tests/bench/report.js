export const quantile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];

/** The machine's speed drifts, so each figure is the middle one of several. */
export async function medianOf(runs, measure) {
  const values = [];
  while (values.length < runs) values.push(await measure());
  return quantile(values, 0.5);
}

/** Prints a figure beside its target, `{ least }` or `{ most }`. A miss sets the exit status. */
export function report(name, value, unit, { least = -Infinity, most = Infinity } = {}) {
  const target = least > -Infinity ? `at least ${least}` : most < Infinity ? `at most ${most}` : '';
  const missed = !(value >= least && value <= most);
  if (missed) process.exitCode = 1;
  console.log(
    `${name.padEnd(62)}${value.toFixed(2).padStart(9)} ${unit.padEnd(12)}${target}${missed ? '  MISSED' : ''}`,
  );
}
