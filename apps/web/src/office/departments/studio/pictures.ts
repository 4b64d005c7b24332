// What the Studio has made, and is proud of.
import type { Picture } from '../../../stage/kit/signs.ts';
import { cycle, range } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { notice } from '../fittings.ts';
import { CORAL, CORNFLOWER, MINT, PAINTS, SUN } from './colours.ts';
import { words } from './words.ts';

const CAPTION_HEIGHT = 28;

function captioned(picture: Picture, caption: string): Picture {
  return (painter, height) => {
    picture(painter, height - CAPTION_HEIGHT);
    painter.rect(PALETTE.white, [0, height - CAPTION_HEIGHT, 100, CAPTION_HEIGHT]);
    painter.text(PALETTE.ink, caption, 50, height - 13, 23, 94);
  };
}

function landscape(sky: string, sun: string, hills: string): Picture {
  return (painter, height) => {
    painter.rect(sky, [0, 0, 100, height]);
    painter.dot(sun, 62, height * 0.36, 21);
    painter.shape(hills, `M0 ${height}L34 ${height * 0.4}L60 ${height * 0.78}L76 ${height * 0.62}L100 ${height}z`);
  };
}

function logo(radius: number): Picture {
  return (painter, height) => {
    painter.rect(PALETTE.white, [0, 0, 100, height]);
    painter.dot(PALETTE.teal, 50, height / 2, radius);
    painter.dot(SUN, 50, height / 2, radius / 2);
  };
}

const FIRST_DRAFT = landscape(PALETTE.paper, CORAL, MINT);
export const POSTER = landscape(SUN, PALETTE.white, CORNFLOWER);

/** After nine versions, the client wants the first. */
export const DRAFTS = [
  captioned(FIRST_DRAFT, words.drafts[0]),
  captioned(POSTER, words.drafts[1]),
  captioned(landscape(PALETTE.deep, SUN, CORAL), words.drafts[2]),
  captioned(FIRST_DRAFT, words.drafts[3]),
] as const;

export const LOGOS = [
  captioned(logo(9), words.logos[0]),
  captioned(logo(26), words.logos[1]),
  captioned(logo(62), words.logos[2]),
] as const;

export const MOTTO = notice(
  PALETTE.deep,
  [words.motto[0], 28, PALETTE.white],
  [words.motto[1], 28, PALETTE.white],
  [words.motto[2], 40, SUN],
);

export const IN_A_MEETING = notice(PALETTE.white, [words.meeting, 15, PALETTE.deep]);

/** Somebody's lunch, taped to the wall. */
export const BANANA = captioned((painter, height) => {
  painter.rect(PALETTE.white, [0, 0, 100, height]);
  painter.shape('#f7cf3f', 'M22 20q-2 50 58 48q-20 22-48 4t-16-50z');
  painter.line(PALETTE.coffee, 5, 'M19 20l-1-6M79 69h2');
  painter.line('#aab3c6', 13, 'M22 76L56 46');
}, words.sold);

/** What the plotters plot. */
export const RAINBOW: Picture = (painter, height) => {
  painter.rect(PALETTE.white, [0, 0, 100, height]);
  for (const band of range(4))
    painter.line(
      cycle(PAINTS, band),
      14,
      `M${26 + band * 16} -8q-14 ${height / 4} 0 ${height / 2}t0 ${height / 2 + 16}`,
    );
};

export const COLOUR_WHEEL: Picture = (painter, height) => {
  painter.rect('#eef6f6', [0, 0, 100, height], 5);
  PAINTS.forEach((paint, index) => {
    painter.dot(paint, 50 + Math.sin(index * 1.257) * 16, height / 2 - Math.cos(index * 1.257) * 16, 11);
  });
};

export function archedWindow(view: Picture): Picture {
  return (painter, height) => {
    const arch = `M5 ${height - 4}V50a45 45 0 0 1 90 0V${height - 4}z`;
    painter.isolated((context) => {
      context.clip(new Path2D(arch));
      view(painter, height);
    });
    painter.line(PALETTE.white, 8, arch);
    painter.line(PALETTE.white, 3.5, `M50 5V${height - 4}M5 52H95M50 52L19 19M50 52L81 19`);
  };
}
