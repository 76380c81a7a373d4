import type { ReactElement } from 'react';
import type { ToggleProps } from './Checkbox';
import styles from './Switch.module.css';

export function Switch({ label, on, onChange }: ToggleProps): ReactElement {
  return (
    <label className={styles.toggle}>
      {label}
      <input
        className="covering"
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span className={styles.track} />
    </label>
  );
}
