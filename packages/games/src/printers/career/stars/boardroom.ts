export const BOARDROOM_STARS = {
  morning: [175, 205, 235],
  afternoon: [420, 590, 760],
  // The first is the copier's hoard, which is more than the printers can print in the whole shift.
  crunch: [1000, 1750, 2150],
} as const;
