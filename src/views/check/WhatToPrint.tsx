import type { ReactElement } from 'react';
import { CopyButton } from '../../components/CopyButton';
import { Segmented } from '../../components/Segmented';
import { PRESETS } from '../../engine/rules';
import type { CheckRules } from '../../input/ruleSet';
import { functionsFor, LANGUAGE_TITLES, LANGUAGES, outlineFor, PRINTS } from './prints';
import { setLanguage, useCheck } from './store';
import styles from './WhatToPrint.module.css';

export const WHAT_TO_PRINT_ID = 'what-to-print';

/** The few lines that a student adds, and where each goes. */
export function WhatToPrint({ rules: chosen }: { rules: CheckRules }): ReactElement {
  const language = useCheck((state) => state.language);
  const rules = chosen === 'auto' ? PRESETS.classic : chosen.rules;
  const functions = functionsFor(language, rules);
  return (
    <section id={WHAT_TO_PRINT_ID} className={`${styles.steps} stack`} aria-label="What to print">
      <Segmented
        label="Language"
        values={LANGUAGES}
        titles={LANGUAGE_TITLES}
        value={language}
        onChange={setLanguage}
      />
      <div className="row">
        <h3>1. Paste these functions into your program</h3>
        <span className="push">
          <CopyButton label="Copy the code" getText={() => functions} />
        </span>
      </div>
      <pre className={styles.snippet} role="group" aria-label="The functions">
        {functions}
      </pre>
      <h3>2. Call them here</h3>
      <ol className={styles.outline}>
        {outlineFor(language, rules).map(({ depth, step, call, note }, at) => (
          <li key={at} style={{ marginInlineStart: `${depth}rem` }}>
            {step ?? (
              <>
                <code>{call}</code> <span className="soft">{note}</span>
              </>
            )}
          </li>
        ))}
      </ol>
      <h3>3. Run it, and paste what it printed</h3>
      <p>
        Copy it from the console, or save it with <code>2&gt;&amp;1</code>, which keeps a crash too:{' '}
        <code className={styles.command}>{PRINTS[language].command} 2&gt;&amp;1 | tee log.txt</code>
      </p>
    </section>
  );
}
