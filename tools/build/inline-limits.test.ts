import { expect, it, vi } from 'vitest';
import { LIMITS } from '../../core/shared/limits.ts';
import inlineLimits from './inline-limits.ts';

it('writes a limit as its number, leaves other names, and has the build watch the limits', () => {
	const addDependency = vi.fn();
	const others = 'SIZE_LIMITS.cards, own.LIMITS.cards, LIMITS.unknown, { ...LIMITS }';
	expect(inlineLimits.call({ addDependency }, `LIMITS.quantity.toFixed(), ${others}`)).toBe(
		`(${LIMITS.quantity}).toFixed(), ${others}`,
	);
	expect(addDependency).toHaveBeenCalledWith(expect.stringMatching(/limits\.json$/));
});
