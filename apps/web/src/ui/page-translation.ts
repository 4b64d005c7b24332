// A browser that translates the page swaps each text node for a <font> element. Preact goes on writing to the nodes
// that it made, which are no longer on the page, so the words would never change again.

/** What Preact touches to rewrite a text node, and to remove it or put something before it. */
const WATCHED = ['data', 'parentNode'] as const;

/** Puts an element's own text back just before Preact changes it. The browser then translates the new words. */
export function updateThroughTranslation(root: Element): void {
  const swapsIn = new WeakMap<Node, MutationRecord[]>();
  const observer = new MutationObserver(noteSwaps);
  observer.observe(root, { childList: true, subtree: true });

  function noteSwaps(records: MutationRecord[]): void {
    const translated = new Set(records.filter(movesAFont).map(({ target }) => target));
    for (const record of records) {
      const { target, removedNodes } = record;
      if (!translated.has(target)) continue;
      swapsIn.set(target, [...(swapsIn.get(target) ?? []), record]);
      for (const node of removedNodes) if (node instanceof Text) onFirstTouch(node, () => undoSwaps(target));
    }
  }

  function undoSwaps(parent: Node): void {
    noteSwaps(observer.takeRecords());
    const swaps = swapsIn.get(parent) ?? [];
    swapsIn.delete(parent);
    for (const { removedNodes } of swaps) removedNodes.forEach(stopWatching);
    for (const { addedNodes, removedNodes, nextSibling } of swaps.reverse()) {
      for (const node of addedNodes) if (node.parentNode === parent) parent.removeChild(node);
      for (const node of removedNodes)
        parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
    }
    // Undoing is no swap.
    observer.takeRecords();
  }
}

function movesAFont({ addedNodes, removedNodes }: MutationRecord): boolean {
  return [...addedNodes, ...removedNodes].some(({ nodeName }) => nodeName === 'FONT');
}

function onFirstTouch(text: Text, before: () => void): void {
  for (const name of WATCHED) {
    Object.defineProperty(text, name, {
      configurable: true,
      get() {
        before();
        return Reflect.get(Text.prototype, name, text);
      },
      set(value: string) {
        before();
        Reflect.set(Text.prototype, name, value, text);
      },
    });
  }
}

function stopWatching(node: Node): void {
  for (const name of WATCHED) Reflect.deleteProperty(node, name);
}
