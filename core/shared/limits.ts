import defaults from './limits.json' with { type: 'json' };

/** PHP reads the same JSON file, and lets a site change its values with a filter. */
export type Limits = typeof defaults;

export const LIMITS: Limits = defaults;
