import { __ } from '../../core/i18n.ts';
import type { TabProps } from '../shared/tab.ts';

export function HistoryTab({ summary }: TabProps) {
	return <p>{__('Current revision: %s', summary.revision)}</p>;
}
