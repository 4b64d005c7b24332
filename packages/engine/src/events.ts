// An event is a name and up to two integers, so that emitting one allocates nothing. A game lists its events in an
// interface of labelled tuples, such as `{ 'printer-fixed': [printer: number, seat: number] }`.

/** How the engine hears events. It knows no game, so the integers have no labels here. */
export type Emit<Event extends string> = (event: Event, subject?: number, amount?: number) => void;

type Arguments = [] | [number] | [number, number];

/** The events of a mechanic that is not known by name. */
export type AnyEvents = Record<string, Arguments>;

export type EventName<Events> = keyof Events & string;

/** How a game emits events: the compiler checks each one's arguments. Any `Emit` of the same names will do. */
export type EmitOf<Events> = (
  ...event: {
    [Name in EventName<Events>]: Events[Name] extends Arguments ? [name: Name, ...Events[Name]] : never;
  }[EventName<Events>]
) => void;

/** What to do on some of the events, with their arguments labelled. */
export type Reactions<Events> = {
  readonly [Name in keyof Events]?: Events[Name] extends Arguments ? (...args: Events[Name]) => void : never;
};

export function dispatch<Events>(reactions: Reactions<Events>, event: string, subject: number, amount: number): void {
  (reactions as Partial<Record<string, (subject: number, amount: number) => void>>)[event]?.(subject, amount);
}

export function ignoreEvents(): void {}
