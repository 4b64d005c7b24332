export const SERVER_ROOM_STARS = {
  morning: [250, 295, 340],
  afternoon: [260, 315, 370],
  crunch: [295, 365, 440],
} as const;
