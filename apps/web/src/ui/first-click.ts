/** For a button that means something else once it is pressed, which the second half of a double click must not press. */
export function onFirstClick(press: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) press();
  };
}
