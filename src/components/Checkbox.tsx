import './common.css';
import type { ReactElement } from 'react';

export interface ToggleProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Checkbox({ label, on, onChange }: ToggleProps): ReactElement {
  return (
    <label className="switch">
      <input
        className="covering"
        type="checkbox"
        checked={on}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span className="tick-box" />
      {label}
    </label>
  );
}
