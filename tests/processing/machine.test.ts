import { expect, test } from 'vitest';
import { compile } from '../../src/processing/compile';
import { Life } from '../../src/processing/run/lifecycle';
import { Machine } from '../../src/processing/run/machine';
import { generateProgram } from '../support/sketches/generate';

const TEXT = `int[] a = {1, 2};
int[] same = a;
int calls;
int twice(int n) {
  calls++;
  return n * 2;
}
int work(int bin) {
  int old = a[bin];
  if (old > 0) a[bin] = twice(old);
  print(old);
  return a[bin];
}
float draw1() { return random(1) + (float) Math.random(); }`;

function started(text = TEXT, expected = []) {
  const program = compile([{ file: 'A.pde', text }], expected);
  const machine = new Machine(program);
  new Life(machine, 1e6, 0).start();
  const procedure = (name) => program.procedures.find((one) => one.name === name);
  const global = (name) => program.globals.find((one) => one.name === name);
  const call = (name, values = [], listener = undefined) =>
    machine.call(procedure(name), values, 1e6, listener).value;
  return { program, machine, procedure, global, call };
}

test('a caller can call a function, and read and set globals', () => {
  const { machine, global, call } = started();
  machine.set(global('a'), [21]);
  expect(call('work', [0])).toBe(42);
  expect([machine.get(global('a')), machine.get(global('calls'))]).toEqual([[42], 1]);
});

test('a stand-in takes the place of a function until it is removed', () => {
  const { machine, procedure, call } = started();
  machine.replace(procedure('twice'), (n) => n + 10);
  expect(call('work', [0])).toBe(11);
  machine.replace(procedure('twice'));
  expect(call('work', [0])).toBe(22);
});

test('a function that is expected and missing is an error, but its caller runs with a stand-in', () => {
  const { program, machine, procedure, call } = started('int f() { return g(1) + 1; }', [
    { name: 'g', returns: 'int', parameters: ['int'] },
  ]);
  machine.replace(procedure('g'), () => 6);
  expect([call('f'), program.problems.length, procedure('f').problems.length]).toEqual([7, 1, 0]);
});

test('a seed fixes both generators', () => {
  const { machine, call } = started();
  const drawn = [1, 2, 1].map((seed) => (machine.seed(seed), call('draw1')));
  expect([drawn[0] === drawn[1], drawn[0] === drawn[2]]).toEqual([false, true]);
});

test('a checkpoint brings back arrays, their second names and chance, as often as it is used', () => {
  const { machine, global, call } = started();
  const checkpoint = machine.checkpoint();
  const after = () => [call('work', [1]), call('draw1'), [...machine.get(global('same'))]];
  const first = after();
  expect(first[2]).toEqual([1, 4]);
  for (let again = 0; again < 2; again++) {
    machine.restore(checkpoint);
    expect(after()).toEqual(first);
  }
});

test('a recorded call tells its lines, locals, calls, writes and prints', () => {
  const { program, call } = started();
  const told = [];
  call('work', [1], (step) => {
    const details = {
      line: () => step.locals.map(({ variable, value }) => `${variable.name}=${value}`).join(' '),
      test: () => step.outcome,
      call: () => `${step.procedure.name}(${step.values})`,
      return: () => step.value,
      assign: () => `${step.variable.name} ${step.before} to ${step.value}`,
      write: () => `bin ${step.bin} ${step.before} to ${step.value}`,
      print: () => step.text,
    }[step.kind];
    if (details) told.push(`${program.source.placeOf(step.at).line} ${step.kind} ${details()}`);
  });
  expect(told).toEqual([
    '8 call work(1)',
    '9 line bin=1',
    '9 assign old undefined to 2',
    '10 line bin=1 old=2',
    '10 test true',
    '10 line bin=1 old=2',
    '10 call twice(2)',
    '5 line n=2',
    '5 assign calls 0 to 1',
    '6 line n=2',
    '6 return 4',
    '10 write bin 1 2 to 4',
    '11 line bin=1 old=2',
    '11 print 2',
    '12 line bin=1 old=2',
    '12 return 4',
  ]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'program %i does the same when recorded, and its writes can be undone',
  (seed) => {
    const program = compile([{ file: 'A.pde', text: generateProgram(seed) }]);
    let output = '';
    const machine = new Machine(program, (text) => (output += text));
    for (const procedure of program.initializers.values()) machine.call(procedure, [], 1e6);
    const [start, setup] = [machine.checkpoint(), program.procedures.find(({ name }) => name === 'setup')];
    const steps = [];
    const [plain, recorded] = [undefined, (step) => steps.push(step)].map((listener) => {
      machine.restore(start);
      output = '';
      const { steps: used, stop } = machine.call(setup, [], 1e6, listener);
      return { used, stop, output, globals: machine.checkpoint().globals };
    });
    expect(recorded).toEqual(plain);
    for (const step of steps.reverse()) {
      if (step.kind === 'write') step.array[step.bin] = step.before;
      if (step.kind === 'assign' && step.variable.isGlobal) machine.set(step.variable, step.before);
    }
    expect(machine.globals).toEqual(start.globals);
  },
);
