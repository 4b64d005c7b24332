/**
 * Runs in the page, so it stands alone. Lists what is wrong with the layout as it is now: what overlaps, what text is
 * cut, and which controls cannot be reached. It also gives the outline of the floor.
 */
export function inspect({ shows = 'main', mustBeInView = false } = {}) {
  const CONTROLS = 'a[href], button, input:not(.unseen), select, .file-button';
  const BOXES = '.slot, .panel, .card, .tag, .button, .title-sign, .bubble, .bar, .call, .notice';
  /** Cards are tilted, so their bounds reach a little further than they do. */
  const SLACK = innerHeight > 700 ? 5 : 1.5;
  const root = document.querySelector('dialog[open]') ?? document.querySelector('#app');
  const page = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = [];

  const boundsOf = (element) => element.getBoundingClientRect();
  const inset = ({ left, top, right, bottom }, x, y = x) => ({
    left: left + x,
    top: top + y,
    right: right - x,
    bottom: bottom - y,
  });
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const fitsAcross = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const fitsDown = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  /** Only scrolling changes while this runs, and the same elements are asked about thousands of times. */
  const remembered = (ask) => {
    const answers = new Map();
    return (element) => (answers.has(element) ? answers : answers.set(element, ask(element))).get(element);
  };
  const ancestorsOf = remembered((element) =>
    element === root.parentElement ? [] : [element, ...ancestorsOf(element.parentElement)],
  );
  const scrolls = remembered(
    (element) => element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
  const hidesOverflow = remembered((element) => getComputedStyle(element).overflow !== 'visible');
  const isUnseen = remembered((element) => getComputedStyle(element).clipPath === 'inset(50%)');
  const nameOf = (element) =>
    element.dataset.slot
      ? `the ${element.dataset.slot} slot`
      : `${element.className || element.localName} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}"`;
  /** Not what is there for screen readers alone, nor what lies behind a pause. */
  const isShown = remembered(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest('[inert]') &&
      !ancestorsOf(element).some(isUnseen),
  );
  const findAll = (selector, within = root) => [...within.querySelectorAll(selector)].filter(isShown);

  /** Scrolls as a player can, which leaves out boxes that only hide their overflow. Says whether `measure` then fits. */
  function bringIntoView(element, measure) {
    const ancestors = ancestorsOf(element);
    for (const scroller of ancestors.filter(scrolls)) {
      const [box, port] = [measure(), boundsOf(scroller)];
      scroller.scrollTop += (box.top + box.bottom - port.top - port.bottom) / 2;
    }
    return isInView(element, measure());
  }

  function isInView(element, box) {
    const clips = ancestorsOf(element).filter(hidesOverflow);
    return [page, ...clips.map(boundsOf)].every((clip) => fitsAcross(box, clip) && fitsDown(box, clip));
  }

  /** Whether a box reaches into the convex hull of some points: no line along its edges or theirs parts them. */
  function covers(box, points) {
    const corners = [box.left, box.right].flatMap((x) => [box.top, box.bottom].map((y) => [x, y]));
    const normals = points.flatMap(([x, y]) => points.map(([otherX, otherY]) => [y - otherY, otherX - x]));
    return ![[1, 0], [-1, 0], [0, 1], [0, -1], ...normals].some(([across, down]) => {
      const along = ([x, y]) => x * across + y * down;
      return Math.min(...corners.map(along)) > Math.max(...points.map(along));
    });
  }

  function checkOverlaps(floor) {
    const boxes = findAll(BOXES).filter((box) => !box.parentElement.closest(BOXES));
    // What spills out of a slot counts as part of it.
    const partsOf = (box) =>
      [box, ...(box.dataset.slot ? findAll(`${BOXES}, ${CONTROLS}`, box) : [])]
        .filter((part) => part === box || !ancestorsOf(part.parentElement).some(scrolls))
        .map((part) => inset(boundsOf(part), SLACK));
    const parts = boxes.map(partsOf);
    const hotspots = findAll('.hotspot').map((hotspot) => inset(boundsOf(hotspot), SLACK));
    boxes.forEach((box, index) => {
      const meets = (others) => parts[index].some((part) => others.some((other) => meet(part, other)));
      for (const other of boxes.filter((_, at) => at > index && meets(parts[at])))
        faults.push(`overlap: ${nameOf(box)} and ${nameOf(other)}`);
      const coversFloor = parts[index].some((part) => floor.some((points) => covers(part, points)));
      if (box.dataset.slot && (coversFloor || meets(hotspots))) faults.push(`overlap: ${nameOf(box)} covers the floor`);
    });
  }

  function checkText() {
    // Labels on tiles leave the window with their tiles, in a close-up.
    const texts = findAll(':not(svg *, option, .pins > b)')
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text && node.data.trim());
    for (const text of texts) {
      const element = text.parentElement;
      // A player's name may end in an ellipsis. Nothing else may.
      const isShortened = element.localName === 'bdi' && getComputedStyle(element).textOverflow === 'ellipsis';
      const range = new Range();
      range.selectNodeContents(isShortened ? element : text);
      const lines = () => (isShortened ? [boundsOf(element)] : [...range.getClientRects()]);
      const holder = element.closest(BOXES);
      const isWhole = lines().every((_, index) => {
        // A line's box is taller than its letters.
        const measure = () => inset(lines()[index], 0, lines()[index].height / 4);
        if (!bringIntoView(element, measure)) return false;
        return !holder || (fitsAcross(measure(), boundsOf(holder)) && fitsDown(measure(), boundsOf(holder)));
      });
      if (!isWhole) faults.push(`cut: "${text.data.trim().slice(0, 40)}"`);
    }
    for (const box of findAll('.slot > *, .pins .tag').filter((each) => !each.matches('[class^="coach-"]')))
      if (!isInView(box.parentElement, inset(boundsOf(box), SLACK))) faults.push(`cut: ${nameOf(box)}`);
  }

  function checkControls() {
    // A replay's HUD is only for looking at.
    const controls = findAll(CONTROLS).filter(
      (each) => !each.matches(':disabled, [aria-disabled=true], .viewer .hud *'),
    );
    for (const control of controls) {
      const measure = () => control.getClientRects()[0];
      const isReached =
        bringIntoView(control.parentElement, () => inset(measure(), SLACK)) &&
        [0.25, 0.5, 0.75].every((share) => {
          const { left, top, width, height } = measure();
          return control.contains(document.elementFromPoint(left + share * width, top + share * height));
        });
      if (!isReached) faults.push(`out of reach: ${nameOf(control)}`);
    }
  }

  const [sign] = findAll(shows);
  if (!sign || (mustBeInView && !isInView(sign, boundsOf(sign)))) faults.push(`hidden: ${shows}`);

  const scrolled = findAll('*')
    .filter(scrolls)
    .map((element) => [element, element.scrollTop]);
  const floor = JSON.parse(document.querySelector('#stage').dataset.subject ?? '[]');
  if (findAll('.slot').length > 0 && floor.length === 0) faults.push('hidden: the floor');
  checkOverlaps(floor);
  checkText();
  checkControls();
  for (const [element, top] of scrolled) element.scrollTop = top;
  return { faults, floor };
}

/** Runs in the page, in ordinary colours. Finds the drawings, and the shapes that are nothing but their background. */
export function findDrawn() {
  const isPainted = ({ backgroundColor, backgroundImage }) =>
    backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
  return [...document.querySelectorAll('#app :not(svg *, input, option, meter)')].filter(
    (element) =>
      element.checkVisibility() &&
      (element.localName === 'svg' || (!element.hasChildNodes() && isPainted(getComputedStyle(element)))),
  );
}

/** Runs in the page, in forced colours. Lists what was drawn and has lost its colours, and choices that do not show. */
export function findVanished(drawn) {
  const nameOf = (element) =>
    element.getAttribute('class') ?? `${element.localName} in ${nameOf(element.parentElement)}`;
  const backgroundOf = (element) => getComputedStyle(element).backgroundColor;
  const chosen = [...document.querySelectorAll('.tabs > :is([aria-current], [aria-pressed="true"])')];
  return [
    ...drawn.filter((element) => element.isConnected && getComputedStyle(element).forcedColorAdjust !== 'none'),
    ...chosen.filter((tab) =>
      [...tab.parentElement.children].some((other) => other !== tab && backgroundOf(other) === backgroundOf(tab)),
    ),
  ].map((element) => `vanishes in forced colours: ${nameOf(element)}`);
}

/** Runs in the page. Without such a font every syllable is the same narrow box, and text fits that really would not. */
export function hasKoreanFont() {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  const [flat, tall] = ['으', '이'].map((syllable) => context.measureText(syllable));
  return flat.actualBoundingBoxDescent !== tall.actualBoundingBoxDescent;
}
