/** Runs in the page. Lists each text that is cut short, lies under something, or runs into other text. */
export function unreadableText() {
  const root = document.querySelector('dialog[open]') ?? document.body;
  const faults = [];
  const styleOf = (element) => getComputedStyle(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    // A card's own corner is enough to read it by, and a war's cards lie on each other.
    !element.closest(
      '[data-card], [data-traveller]:not(:last-child), svg[aria-hidden]:has(text), textarea, option, .cm-scroller',
    ) &&
    !lineage(element).some((one) => styleOf(one).clipPath === 'inset(50%)');
  /** A bar that stays put passes over whatever is scrolled behind it. */
  const barOf = (element) => lineage(element).find((one) => /fixed|sticky/.test(styleOf(one).position));

  /** Whether the box is whole, or scrolled out of sight, or cut off for good. */
  function fateOf(element, box) {
    for (const one of lineage(element)) {
      const { overflowX, overflowY, contain, position } = styleOf(one);
      const edge = one.getBoundingClientRect();
      const outs = [
        [box.left < edge.left - 1 || box.right > edge.right + 1, overflowX],
        [box.top < edge.top - 1 || box.bottom > edge.bottom + 1, overflowY],
      ];
      for (const [isOut, overflow] of outs) {
        if (isOut && /auto|scroll/.test(overflow)) return 'scrolled';
        if (isOut && (/hidden|clip/.test(overflow) || /strict|paint/.test(contain))) return 'cut';
      }
      if (position === 'fixed') break;
    }
    return box.left < -1 || box.right > innerWidth + 1 ? 'cut' : 'whole';
  }

  function coverOf(element, { left, right, top, bottom }) {
    for (const x of [left + 2, (left + right) / 2, right - 2]) {
      const above = document.elementsFromPoint(x, (top + bottom) / 2);
      const cover = above
        .slice(
          0,
          Math.max(
            above.findIndex((one) => one.contains(element)),
            0,
          ),
        )
        .find((one) => {
          const { backgroundColor, opacity } = styleOf(one);
          const isOpaque = !/^rgba.*, 0\)$/.test(backgroundColor) && opacity !== '0';
          return isOpaque && !element.contains(one) && barOf(one) === barOf(element);
        });
      if (cover) return cover;
    }
    return undefined;
  }

  const pieces = [...root.querySelectorAll('[data-label]')].map((element) => ({
    element,
    text: element.dataset.label,
    rects: [element.getBoundingClientRect()],
  }));
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const range = document.createRange();
    range.selectNodeContents(node);
    if (node.data.trim())
      pieces.push({ element: node.parentElement, text: node.data, rects: [...range.getClientRects()] });
  }

  const hitsAll = document.head.appendChild(document.createElement('style'));
  hitsAll.textContent = '* { pointer-events: auto !important }';
  const placed = [];
  for (const { element, text, rects } of pieces.filter(({ element }) => isShown(element)))
    for (const { left, right, top, height } of rects.filter(({ width }) => width > 1)) {
      // The letters fill about the middle of their line.
      const box = { left, right, top: top + height * 0.27, bottom: top + height * 0.73 };
      const fate = fateOf(element, box);
      if (fate === 'cut') faults.push(`cut: ${text}`);
      if (fate !== 'whole') continue;
      const cover = coverOf(element, box);
      if (cover) faults.push(`under ${cover.className}: ${text}`);
      const bar = barOf(element);
      const meets = (other) =>
        other.bar === bar &&
        Math.min(other.right, right) - Math.max(other.left, left) > 1.5 &&
        Math.min(other.bottom, box.bottom) > Math.max(other.top, box.top);
      const met = placed.find(meets);
      if (met) faults.push(`runs into "${met.text}": ${text}`);
      placed.push({ ...box, text, bar });
    }
  hitsAll.remove();

  const ruler = document.createElement('canvas').getContext('2d');
  for (const field of [...root.querySelectorAll('input[placeholder], select')].filter(isShown)) {
    const { font, paddingLeft, paddingRight } = styleOf(field);
    // What somebody types may be of any length.
    const text = field.selectedOptions?.[0].text ?? (field.value ? '' : field.placeholder);
    ruler.font = font;
    const arrow = field.options ? 16 : 0;
    const room = field.clientWidth - arrow - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (ruler.measureText(text).width > room + 1) faults.push(`cut: ${text}`);
  }
  return faults;
}
