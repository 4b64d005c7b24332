export const STUDIO_STARS = {
  morning: [420, 455, 490],
  afternoon: [465, 550, 640],
  crunch: [520, 640, 760],
} as const;
