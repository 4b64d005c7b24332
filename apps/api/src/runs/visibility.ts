/** The runs that are on boards and can be watched. */
export const IS_SHOWN = { hidden: false, player: { banned: false } } as const;
