import { CanvasTexture, SRGBColorSpace } from 'three';
import { TAU } from './maths.ts';

type Fill = string | CanvasGradient;
export type Rect = readonly [x: number, y: number, width: number, height: number];

/** A 2D canvas with the few strokes that signs and floors are painted with. */
export class Painter {
  readonly context: CanvasRenderingContext2D;

  constructor(width: number, height: number) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    // Painted once and uploaded, so keeping it off the graphics card is quicker, and survives a lost context.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('This browser cannot paint on a canvas.');
    this.context = context;
  }

  rect(fill: Fill, [x, y, width, height]: Rect, corner = 0): void {
    this.#fill(fill, () => this.context.roundRect(x, y, width, height, corner));
  }

  frame(colour: string, thickness: number, [x, y, width, height]: Rect, corner = 0): void {
    const path = new Path2D();
    path.roundRect(x, y, width, height, corner);
    this.line(colour, thickness, path);
  }

  dot(fill: Fill, x: number, y: number, radius: number): void {
    this.#fill(fill, () => this.context.arc(x, y, radius, 0, TAU));
  }

  shape(fill: Fill, path: string): void {
    this.context.fillStyle = fill;
    this.context.fill(new Path2D(path));
  }

  line(colour: string, thickness: number, path: string | Path2D): void {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: thickness, lineCap: 'round', lineJoin: 'round' });
    this.context.stroke(new Path2D(path));
  }

  text(colour: string, words: string, x: number, y: number, size: number, widest?: number): void {
    Object.assign(this.context, {
      fillStyle: colour,
      font: `700 ${size}px Fredoka, sans-serif`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    this.context.fillText(words, x, y, widest);
  }

  gradient([x, y, width, height]: Rect, from: string, to: string): CanvasGradient {
    const gradient = this.context.createLinearGradient(x, y, x + width, y + height);
    gradient.addColorStop(0, from);
    gradient.addColorStop(1, to);
    return gradient;
  }

  /** Whatever `paint` changes about the context is undone afterwards. */
  isolated(paint: (context: CanvasRenderingContext2D) => void): void {
    this.context.save();
    paint(this.context);
    this.context.restore();
  }

  toTexture(): CanvasTexture {
    return Object.assign(new CanvasTexture(this.context.canvas), { colorSpace: SRGBColorSpace });
  }

  #fill(fill: Fill, trace: () => void): void {
    this.context.fillStyle = fill;
    this.context.beginPath();
    trace();
    this.context.fill();
  }
}
