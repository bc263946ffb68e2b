import { Refusal } from '../../core/shared/refusal.ts';

export const hasCode = (error: unknown, code: string): boolean =>
	error instanceof Refusal && error.code === code;

/** Whether another publish got in first (HTTP 409). */
export const isConflict = (error: unknown): boolean => hasCode(error, 'kingdom_builder_conflict');
