export interface Refusal {
  readonly valid: false;
  /** A sentence that names the cause, fit to show to a person. */
  readonly reason: string;
}

/** The result of checking something that came from outside. Bad input is expected, so it is not thrown. */
export type Outcome<Value> = ({ readonly valid: true } & Value) | Refusal;

export function refuse(reason: string): Refusal {
  return { valid: false, reason };
}
