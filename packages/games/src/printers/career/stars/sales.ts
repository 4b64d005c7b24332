export const SALES_STARS = {
  morning: [305, 400, 495],
  afternoon: [330, 430, 530],
  crunch: [440, 550, 660],
} as const;
