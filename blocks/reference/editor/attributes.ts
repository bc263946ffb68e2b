import { LIMITS } from '../../../core/shared/limits.ts';
import type { EditProps } from '../../shared/editor/register.ts';

export type Attributes = {
	/** Empty for the site's first database of entries. */
	database: string;
	groupBy: string;
	filters?: string[];
	/** Absent for all the site's tables, later ones too. */
	tables?: string[];
	dice: number[];
};

export type AttributeProps = EditProps<Attributes>;

/** Reads "d4, d6, 20". Null if any of it is not a die. */
export function readDiceSet(typed: string): number[] | null {
	const words = typed.split(/[\s,;]+/).filter(Boolean);
	const sides = words.map((word) => Number(/^d?(\d+)$/i.exec(word)?.[1]));
	return sides.every((count) => count >= 2 && count <= LIMITS.dieSides)
		? [...new Set(sides)]
		: null;
}
