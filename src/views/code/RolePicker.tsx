import { type ReactElement, useState } from 'react';
import type { RoleChoice } from '../../code/sketch/conventions/picks';
import { pickRole } from './actions/editing';
import { useCode } from './store';
import styles from './RolePicker.module.css';

/** It stays while a pick is being tested, or the list that was just used would vanish under the hand. */
export function RolePicker({ choices: latest }: { choices?: RoleChoice[] }): ReactElement | null {
  const picks = useCode(({ draft }) => draft.picks);
  const [choices, keep] = useState(latest ?? []);
  if (latest && latest !== choices) keep(latest);
  if (choices.length === 0) return null;
  return (
    <fieldset className={styles.roles}>
      <legend>Which of your globals are the hands and their pointers?</legend>
      {choices.map(({ key, label, chosen, names }) => (
        <label key={key}>
          {label}
          <select
            value={(latest ? undefined : picks?.[key]) ?? chosen ?? ''}
            onChange={({ target }) => pickRole(key, target.value)}
          >
            <option value="">Choose</option>
            {names.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}
