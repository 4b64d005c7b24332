export const POST_ROOM_STARS = {
  morning: [295, 350, 400],
  afternoon: [380, 480, 570],
  crunch: [340, 450, 555],
} as const;
