import './common.css';
import type { ReactElement } from 'react';
import type { ToggleProps } from './Checkbox';

export function Switch({ label, on, onChange }: ToggleProps): ReactElement {
  return (
    <label className="switch">
      {label}
      <input
        className="covering"
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span className="switch-track" />
    </label>
  );
}
