export const BOARDROOM_STARS = {
  morning: [200, 300, 400],
  afternoon: [200, 300, 400],
  crunch: [1000, 1600, 2000],
} as const;
