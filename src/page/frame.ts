import { freshSeed } from '../input/ruleSet';

export const isFramed = (): boolean => parent !== window;

/** Any course page may frame this one, and the messages hold nothing but a size, a score and the answers. */
export function tellParent(subject: string, content?: object): string {
  const id = `war-table-${freshSeed()}-${freshSeed()}`;
  parent.postMessage({ subject, message_id: id, ...content }, '*');
  return id;
}
