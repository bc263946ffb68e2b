import { recall, remember } from '../shared/storage/local.ts';

const REMINDED = 'reminded';

/** Whether the player has heard that armies live only in this browser. */
export const wasReminded = (): boolean => !!recall(REMINDED);

export const noteReminded = (): void => void remember(REMINDED, true);
