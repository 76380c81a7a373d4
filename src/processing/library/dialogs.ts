// JOptionPane. A message is shown as `text` is, and a question gets a fixed answer.

import type { Boxed } from '../values';
import { type BuiltinTable, forTypes, type World } from './builtin';
import { printed } from './texts';

const YES = 0;

function tell(this: World, _parent: unknown, message: Boxed | null): void {
  this.show(printed('Object', message, this));
}

const answering = (answer: number | string) =>
  function (this: World, ...given: (Boxed | null)[]): number | string {
    tell.call(this, null, given.length > 1 ? given[1] : given[0]);
    this.state.hasAsked = true;
    return answer;
  };

const overloads = (call: string, lists: string, run: BuiltinTable[string]): BuiltinTable =>
  forTypes(lists, (list) => ({ [`${call}(${list})`]: run }));

export const DIALOGS: BuiltinTable = {
  ...overloads('void JOptionPane.showMessageDialog', 'Object,Object Object,Object,String?,int', tell),
  ...overloads(
    'int JOptionPane.showConfirmDialog',
    'Object,Object Object,Object,String?,int Object,Object,String?,int,int',
    answering(YES),
  ),
  // It does for a name and for a number.
  ...overloads(
    'String JOptionPane.showInputDialog',
    'Object Object,Object Object,Object,Object Object,Object,String?,int',
    answering('1'),
  ),
};
