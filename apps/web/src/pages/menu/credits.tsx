import type { JSX } from 'preact';
import { words } from '../../language/words.ts';

export function Credits(): JSX.Element {
  return (
    <>
      <p>{words.credits.made}</p>
      <p>{words.credits.libraries}</p>
      <p>
        {words.credits.fonts} <a href="/licences/fredoka.txt">Fredoka</a>, <a href="/licences/nunito.txt">Nunito</a>.
      </p>
    </>
  );
}
