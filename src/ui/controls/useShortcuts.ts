import { useEffect } from 'react';
import { setSpeed, step, stepBack, togglePlay } from '../../store/playback';
import { useTable } from '../../store/state';

const SPEED_NOTCHES = 5;

const changeSpeed = (by: number) => (): void => setSpeed(useTable.getState().speed + by);

const ACTIONS: Partial<Record<string, () => void>> = {
  ' ': togglePlay,
  ArrowRight: step,
  ArrowLeft: stepBack,
  '-': changeSpeed(-SPEED_NOTCHES),
  _: changeSpeed(-SPEED_NOTCHES),
  '+': changeSpeed(SPEED_NOTCHES),
  '=': changeSpeed(SPEED_NOTCHES),
};

const TYPING = 'textarea, select, input:not([type=range], [type=radio], [type=checkbox]), dialog *';

/** A control keeps its own keys, unless it has the focus only because it was clicked. A slider always keeps its arrows. */
function ownsKey(target: Element, key: string, clicked: boolean): boolean {
  if (target.matches(TYPING)) return true;
  if (key === ' ') return !clicked && target.matches('button, summary, [type=checkbox]');
  if (!key.startsWith('Arrow')) return false;
  return target.matches('[type=range]') || (!clicked && target.matches('[type=radio], [role=option]'));
}

export function useShortcuts(): void {
  useEffect(() => {
    let clicked: Element | undefined;
    const onPointerDown = ({ target }: PointerEvent): void => {
      clicked = target as Element;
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
    addEventListener('keydown', onKeyDown, true);
    return () => {
      removeEventListener('pointerdown', onPointerDown, true);
      removeEventListener('keydown', onKeyDown, true);
    };
  }, []);
}
