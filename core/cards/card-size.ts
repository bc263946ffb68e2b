import type { Settings } from './types.ts';

/** Width and height in millimetres. */
export type PrintSize = [number, number];

export const USUAL_CARD_SIZE: PrintSize = [63, 88];

export const cardSize = (settings: Settings): PrintSize => settings.cardSize ?? USUAL_CARD_SIZE;
