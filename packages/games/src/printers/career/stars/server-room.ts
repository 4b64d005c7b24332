export const SERVER_ROOM_STARS = {
  morning: [200, 300, 400],
  afternoon: [200, 300, 400],
  crunch: [200, 300, 400],
} as const;
