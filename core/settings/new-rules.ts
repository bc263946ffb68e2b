import type { Rule, Settings } from '../cards/types.ts';
import { RULE_KINDS } from './rule-kinds.ts';
import { ruleSchema } from './schema.ts';

/** The rules that the owner can add, each with its button's label and a likely value in every part. */
export function newRules({ fields }: Settings): [string, Rule][] {
	const first = (type: string) => fields.find((field) => field.type === type)?.key ?? '';
	return Object.entries(RULE_KINDS).flatMap(([type, { form }]): [string, Rule][] => {
		const { adder, parts } = form([]);
		const { properties } = ruleSchema({ type } as Rule);
		const values = parts.map(({ name, options }) => {
			const { keyOf } = properties![name];
			if (!keyOf) return [name, options?.[0].key ?? 1];
			return [name, first(keyOf === 'numberField' ? 'number' : 'choice')];
		});
		return adder ? [[adder, { ...Object.fromEntries(values), type, where: [] }]] : [];
	});
}
