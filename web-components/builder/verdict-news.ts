import type { Fault } from '../../core/builder/rules/verdict.ts';
import { wordGauge } from './army/gauges.ts';
import type { ArmyView } from './state.ts';

const isShort = (fault: Fault): boolean =>
	fault.type === 'rule' && fault.readings.every(({ amount, least }) => amount < least);

/** The same whatever a fault's figures are. */
const causeOf = (fault: Fault): unknown =>
	fault.type === 'rule' ? fault.demand : fault.type === 'misplaced' ? fault.section : fault.type;

/** What a change did that is worth hearing: the totals that moved, and the rules newly broken. */
export function verdictNews({ verdict, warnings }: ArmyView, before?: ArmyView): string[] {
	const [totals, known] = [verdict, before?.verdict].map(
		(one) => one?.totals.map((total) => `${total.label} ${wordGauge(total)}`) ?? [],
	);
	// The warnings begin with one for each fault. An empty army has faults, but was told of none.
	const told = before?.verdict.faults.slice(0, before.warnings.length) ?? [];
	const fresh = warnings.filter(({ text }, place) => {
		const fault = verdict.faults.at(place);
		return fault
			? !told.some((old) => causeOf(old) === causeOf(fault) && isShort(old) === isShort(fault))
			: !before?.warnings.some((old) => old.text === text);
	});
	return [...totals.filter((total) => !known.includes(total)), ...fresh.map(({ text }) => text)];
}
