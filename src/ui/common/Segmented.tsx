import './common.css';
import { type ReactElement, useId } from 'react';

interface Props<Value extends string> {
  label: string;
  values: readonly Value[];
  titles?: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string>({
  label,
  values,
  titles,
  value,
  onChange,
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
          />
          {titles?.[option] ?? option}
        </label>
      ))}
    </div>
  );
}
