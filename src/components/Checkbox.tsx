import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './Switch.module.css';

export interface ToggleProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Checkbox({ label, on, onChange }: ToggleProps): ReactElement {
  return (
    <label className={styles.toggle}>
      <input
        className="covering"
        type="checkbox"
        checked={on}
        onChange={(event) => onChange(event.target.checked)}
      />
      <Check className={styles.box} strokeWidth={3} />
      {label}
    </label>
  );
}
