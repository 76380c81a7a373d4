import './common.css';
import { type ReactElement, useId } from 'react';

interface Props<Value extends string> {
  label: string;
  values: readonly Value[];
  titles?: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
  /** Whether choosing the value that is already chosen counts as a change. */
  again?: boolean;
}

export function Segmented<Value extends string>({
  label,
  values,
  titles,
  value,
  onChange,
  again,
}: Props<Value>): ReactElement {
  const id = useId();
  return (
    <div className="segmented" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      {values.map((option) => (
        <label key={option}>
          <input
            className="covering"
            type="radio"
            name={id}
            checked={option === value}
            onChange={() => onChange(option)}
            onClick={() => again && option === value && onChange(option)}
          />
          {titles?.[option] ?? option}
        </label>
      ))}
    </div>
  );
}
