export const SALES_STARS = {
  morning: [305, 400, 495],
  afternoon: [310, 420, 525],
  crunch: [440, 550, 660],
} as const;
