import { signal } from '@preact/signals';
import type { WebGLRenderer } from 'three';
import type { Backdrop, Diorama } from './diorama.ts';
import type { Framing, Viewport } from './framing.ts';
import { pixelRatioFor, QUALITIES, QualityGovernor, type QualityName } from './quality.ts';

export type StageStatus = 'ready' | 'unsupported' | 'lost';

/** Frames after a change of quality or scene that may be slow, because shaders compile. */
const SETTLING_FRAMES = 3;

/** The one canvas behind every page. It gets its renderer from the first diorama, so that no page has to wait for three. */
export class Stage {
  readonly status = signal<StageStatus>('ready');
  /** That of the diorama on show. */
  readonly backdrop = signal<Backdrop | undefined>(undefined);
  /** Where on the page a diorama's subject goes. Each page sets it. */
  viewport: Viewport = { area: { left: 0, top: 0, width: innerWidth, height: innerHeight }, obstacles: [] };
  /** When true, nothing shakes or flashes. */
  isMotionReduced = false;
  readonly #host: HTMLElement;
  readonly #chosenQuality: () => QualityName | 'auto';
  readonly #governor = new QualityGovernor();
  readonly #page = { width: 1, height: 1 };
  #context: WebGL2RenderingContext | undefined;
  #renderer: WebGLRenderer | undefined;
  #quality: QualityName | undefined;
  #shown: Diorama | undefined;
  #settling = 0;
  #screenDensity = 1;
  #outlined: Framing | undefined;

  constructor(host: HTMLElement, chosenQuality: () => QualityName | 'auto') {
    this.#host = host;
    this.#chosenQuality = chosenQuality;
    this.#applyQuality();
    new ResizeObserver(() => this.#fitRenderer()).observe(host);
  }

  /** True while a slow frame is our own doing, and says nothing of the machine or the player. */
  get isSettling(): boolean {
    return this.#settling > 0;
  }

  render(diorama: Diorama, frameMs: number): void {
    if (this.status.peek() !== 'ready' || !this.#context) return;
    if (this.isSettling) this.#settling--;
    else if (this.#chosenQuality() === 'auto') this.#governor.watch(frameMs);
    if (this.#applyQuality() || diorama !== this.#shown) this.#settleOn(diorama);
    const renderer = this.#renderer ?? this.#startRenderer(diorama.createRenderer(this.#context));
    this.backdrop.value = diorama.backdrop;
    diorama.isMotionReduced = this.isMotionReduced;
    // A window that moves to another screen keeps its size, so no observer hears of it.
    if (devicePixelRatio !== this.#screenDensity) this.#fitRenderer();
    diorama.prepare(this.#page, this.viewport, frameMs / 1000, this.isSettling);
    diorama.draw(renderer, this.#context);
    this.#publishOutline(diorama);
  }

  /** A canvas cannot be asked where its subject is, so the layout test reads it from here. */
  #publishOutline(diorama: Diorama): void {
    if (diorama.framing.peek() === this.#outlined) return;
    this.#outlined = diorama.framing.peek();
    const parts = diorama.outline().map((part) => part.map((point) => point.round().toArray()));
    this.#host.dataset.subject = JSON.stringify(parts);
  }

  /** Says whether anything changed. */
  #applyQuality(): boolean {
    const chosen = this.#chosenQuality();
    const name = chosen === 'auto' ? this.#governor.level : chosen;
    if (name === this.#quality) return false;
    const { antialias } = QUALITIES[name];
    // Antialiasing is fixed when a context is made.
    if (!this.#quality || antialias !== QUALITIES[this.#quality].antialias) this.#replaceCanvas(antialias);
    this.#quality = name;
    this.#host.dataset.quality = name;
    this.#fitRenderer();
    return true;
  }

  #settleOn(diorama: Diorama): void {
    this.#shown = diorama;
    this.#settling = SETTLING_FRAMES;
    diorama.refresh();
  }

  #replaceCanvas(antialias: boolean): void {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', {
      antialias,
      alpha: true,
      stencil: true,
      powerPreference: 'high-performance',
    });
    if (!context) {
      if (!this.#context) this.status.value = 'unsupported';
      return;
    }
    const report = (status: StageStatus) => (): void => {
      if (!canvas.isConnected) return;
      this.#shown = undefined;
      this.status.value = status;
    };
    canvas.addEventListener('webglcontextlost', report('lost'));
    // Without this, the browser would not restore a context that is lost before it has a renderer.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', report('ready'));
    this.#host.replaceChildren(canvas);
    this.#renderer?.dispose();
    this.#renderer = undefined;
    this.#context?.getExtension('WEBGL_lose_context')?.loseContext();
    this.#context = context;
  }

  #startRenderer(renderer: WebGLRenderer): WebGLRenderer {
    this.#renderer = renderer;
    this.#fitRenderer();
    return renderer;
  }

  #fitRenderer(): void {
    const { clientWidth, clientHeight } = this.#host;
    Object.assign(this.#page, { width: Math.max(1, clientWidth), height: Math.max(1, clientHeight) });
    const { width, height } = this.#page;
    this.#screenDensity = devicePixelRatio;
    if (!this.#renderer) return;
    const quality = QUALITIES[this.#quality ?? 'high'];
    this.#renderer.shadowMap.enabled = quality.shadows;
    this.#renderer.setDrawingBufferSize(width, height, pixelRatioFor(quality, devicePixelRatio, width * height));
  }
}
