import type { Verdict } from './verdict.ts';

/** Whether a list falls short of a least, so that there is something to add even with no budget. */
export const canFill = ({ faults }: Verdict): boolean =>
	faults.some(
		(fault) => fault.type === 'rule' && fault.readings.some(({ amount, least }) => amount < least),
	);
