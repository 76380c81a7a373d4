import { useEffect } from 'react';
import { useTable } from '../store';

const SPEED_NOTCHES = 5;

const { togglePlay, step, stepBack, setSpeed } = useTable.getState();
const slower = (): void => setSpeed(useTable.getState().speed - SPEED_NOTCHES);
const faster = (): void => setSpeed(useTable.getState().speed + SPEED_NOTCHES);

const ACTIONS: Partial<Record<string, () => void>> = {
  ' ': togglePlay,
  ArrowRight: step,
  ArrowLeft: stepBack,
  '-': slower,
  _: slower,
  '+': faster,
  '=': faster,
};

const TYPING = 'textarea, input:not([type=range], [type=radio], [type=checkbox]), dialog *';

/**
 * A control keeps its own keys, unless it has the focus only because it was clicked. A slider always keeps its arrows,
 * and a drop-down list needs only up and down.
 */
function ownsKey(target: Element, key: string, clicked: boolean): boolean {
  if (target.matches(TYPING)) return true;
  if (key === ' ') return !clicked && target.matches('button, select, summary, [type=checkbox]');
  if (!key.startsWith('Arrow')) return false;
  return target.matches('[type=range]') || (!clicked && target.matches('[type=radio], [role=option]'));
}

export function useShortcuts(): void {
  useEffect(() => {
    let clicked: Element | undefined;
    const onPointerDown = ({ target }: PointerEvent): void => {
      clicked = target as Element;
    };
    // A dialog hands the focus back to its button, which then has it by a click too.
    const onClose = (): void => {
      if (clicked?.closest('dialog')) clicked = document.activeElement ?? undefined;
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, target } = event;
      if (key === 'Tab') clicked = undefined;
      const action = ACTIONS[key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey || !useTable.getState().shortcuts) return;
      if (target instanceof Element && ownsKey(target, key, target.contains(clicked ?? null))) return;
      event.preventDefault();
      if (!(event.repeat && key === ' ')) action();
    };
    addEventListener('pointerdown', onPointerDown, true);
    addEventListener('close', onClose, true);
    addEventListener('keydown', onKeyDown, true);
    return () => {
      removeEventListener('pointerdown', onPointerDown, true);
      removeEventListener('close', onClose, true);
      removeEventListener('keydown', onKeyDown, true);
    };
  }, []);
}
