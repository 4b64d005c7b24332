/** The name of every game's deeper variant. All its others are Classic. */
export const OVERTIME = 'overtime';
