import { type ReactElement, useId } from 'react';
import styles from './Segmented.module.css';

interface Props<Value extends string> {
  label: string;
  values: readonly Value[];
  titles?: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
  /** Whether choosing the value that is already chosen counts as a change. */
  again?: boolean;
  /** For choices that explain themselves. The label is still read out. */
  hidesLabel?: boolean;
}

export function Segmented<Value extends string>({
  label,
  values,
  titles,
  value,
  onChange,
  again,
  hidesLabel,
}: Props<Value>): ReactElement {
  const id = useId();
  return (
    <div className={styles.segmented} role="radiogroup" aria-labelledby={id}>
      <span id={id} className={hidesLabel ? 'unseen' : undefined}>
        {label}
      </span>
      <div className={styles.choices}>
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
    </div>
  );
}
