import { Refusal } from '../../core/refusal.ts';

/** Whether another publish got in first (HTTP 409). */
export const isConflict = (error: unknown): boolean =>
	error instanceof Refusal && error.code === 'kingdom_builder_conflict';
