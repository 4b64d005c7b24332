import { expect, test } from 'vitest';
import { readRoomCode } from './rooms.ts';

test.each([
  'JMP-7014',
  'jmp7014',
  ' Jmp 7014\r\n',
  'JMP–7O14',
  'jmp-7ol4.',
  '"ＪＭＰ－７０１４"',
  'https://games.example.com/rooms/JMP-7014',
  'HTTP://10.0.0.5:3000/ROOMS/jmp-7014/?from=chat#x',
])('%j is a code', (typed) => expect(readRoomCode(typed)).toBe('JMP-7014'));

test.each(['', 'JMP', 'JMP-701', 'JMP-70145', '7014-JMP', 'https://games.example.com/runs/JMP-7014'])(
  '%j is not',
  (typed) => expect(readRoomCode(typed)).toBeUndefined(),
);
