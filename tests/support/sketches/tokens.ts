const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\p{L}_$][\p{L}\d_$]*|#\w+|\.?\d(?:e-|[\w.])*|\+\+|--|&&|\|\||(?:<<|>>>?|[-+*/%&|^<>=!])=?|\S/gu;

/** Without comments. */
export const tokensIn = (text) =>
  [...text.matchAll(TOKEN)]
    .filter(([token]) => !/^\/[/*]/.test(token))
    .map((match) => ({ text: match[0], at: match.index }));

export const withToken = (text, token, replacement) =>
  `${text.slice(0, token.at)} ${replacement} ${text.slice(token.at + token.text.length)}`;

export const mapTokens = (text, change) =>
  text.replace(TOKEN, (token, at) => change(token, text.slice(at + token.length, at + token.length + 20)));

const KIN = [
  '+ - * / %',
  '< > <= >= == !=',
  '&& || & | ^',
  '<< >> >>>',
  '= += -= *= /= %= ==',
  '++ --',
  'true false',
  'break continue return',
  'if while',
  'int float char boolean String long double byte void',
].map((kin) => kin.split(' '));

/** The slips that a person might make in this token. `names` are those that it could be mixed up with. */
export function slipsOf({ text }, names) {
  const kin = KIN.filter((group) => group.includes(text)).flat();
  if (kin.length > 0) return kin.filter((other) => other !== text);
  if (/^\d+$/.test(text))
    return [String(Number(text) + 1), String(Number(text) - 1), '0', `${text}.0`].filter(
      (other) => other !== text,
    );
  if (/^["'#.\d]./.test(text)) return ['"x"', "'x'", '1', '0.9', 'null'];
  return names.includes(text) ? names.filter((other) => other !== text) : [''];
}
