export const ARCHIVES_STARS = {
  morning: [460, 490, 520],
  afternoon: [495, 620, 745],
  crunch: [690, 820, 950],
} as const;
