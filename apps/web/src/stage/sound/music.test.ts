import { expect, test } from 'vitest';
import { Music, pitchOf } from './music.ts';

const voice = (wave) => (pitch) => [{ wave, pitch }];
const TUNE = {
  tempo: { calm: 60, frantic: 120 },
  layers: [
    { from: 0, notes: 'A4 . . . | A4 . . .', voice: voice('sine') },
    { from: 0.5, notes: 'A2 .', voice: voice('square') },
  ],
};

function heardInTenSeconds(tension) {
  const heard = { sine: 0, square: 0 };
  const speaker = { now: 0, schedule: ([{ wave }], time) => time < 10 && heard[wave]++ };
  const music = new Music(speaker, TUNE);
  for (; speaker.now < 10; speaker.now += 1 / 60) music.keepPlaying(tension);
  return heard;
}

test('the music gains tempo and layers with tension', () => {
  expect(heardInTenSeconds(0)).toEqual({ sine: 10, square: 0 });
  expect(heardInTenSeconds(1)).toEqual({ sine: 20, square: 40 });
});

test('notes have their concert pitch', () => {
  expect(['A4', 'C4', 'Bb2', 'F#5'].map((note) => Math.round(pitchOf(note)))).toEqual([440, 262, 117, 740]);
  expect(() => pitchOf('H2')).toThrow('not a note');
});
