import { __ } from '../../core/shared/i18n.ts';
import { LIMITS } from '../../core/shared/limits.ts';
import type { RowAction } from '../browse/state.ts';

export const ACTIONS: RowAction[] = [
	{
		name: 'remove',
		icon: 'minus',
		label: (name) => __('Remove one %s', name),
		keys: ['-', 'Delete', 'Backspace'],
		applies: (count) => count > 0,
	},
	{
		name: 'add',
		icon: 'plus',
		label: (name) => __('Add %s', name),
		keys: ['+', '='],
		applies: (count, limit = LIMITS.quantity) => count < limit,
	},
];
