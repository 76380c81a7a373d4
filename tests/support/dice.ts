/** Seeded choices. Each purpose has its own stream, so that a bug does not disturb the other draws. */
export function diceFor(...purpose) {
  let state = 17;
  for (const letter of purpose.join('/')) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193);

  function below(limit) {
    state = (state + 0x9e3779b9) | 0;
    let word = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return ((word ^ (word >>> 16)) >>> 0) % limit;
  }

  function shuffle(list) {
    for (let last = list.length - 1; last > 0; last--) {
      const other = below(last + 1);
      [list[last], list[other]] = [list[other], list[last]];
    }
    return list;
  }

  return {
    below,
    shuffle,
    pick: (...choices) => choices[below(choices.length)],
    oneIn: (times) => below(times) === 0,
  };
}
