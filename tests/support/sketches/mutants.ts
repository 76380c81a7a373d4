import { FUNCTION_NAMES } from '../../../src/code/sketch/handout';
import { bodyOf } from './solutions';
import { slipsOf, tokensIn, withToken } from './tokens';

const KEYWORDS = /^(for|if|else|while|do|new|return|switch|case|default|length|final|void)$/;

/** Every change of one token in the body of one of the thirteen. */
export function mutantsOf(text) {
  const tokens = tokensIn(text);
  const isVariable = (token, index) =>
    /^[a-z]\w*$/i.test(token.text) &&
    !KEYWORDS.test(token.text) &&
    slipsOf(token, [])[0] === '' &&
    !/^[(.]$/.test(tokens[index + 1]?.text);
  const variablesIn = (start, end) =>
    tokens.filter((token, index) => token.at >= start && token.at < end && isVariable(token, index));
  const globals = variablesIn(0, text.indexOf('void setup'));
  return FUNCTION_NAMES.flatMap((name) => {
    const [start, end] = bodyOf(text, name);
    const names = [
      ...new Set([...globals, ...variablesIn(text.lastIndexOf('\n', start), end)].map((token) => token.text)),
    ];
    return tokens
      .filter(({ at }) => at >= start && at < end)
      .flatMap((token) =>
        slipsOf(token, FUNCTION_NAMES.includes(token.text) ? FUNCTION_NAMES : names).map((slip) => ({
          name,
          change: `${name}, line ${text.slice(0, token.at).split('\n').length}: "${slip}" for "${token.text}"`,
          text: withToken(text, token, slip),
        })),
      );
  });
}
