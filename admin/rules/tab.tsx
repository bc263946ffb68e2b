import { __ } from '../../core/i18n.ts';
import { Section } from '../shared/section.tsx';
import type { TabProps } from '../shared/tab.ts';

export function RulesTab({ summary }: TabProps) {
	return <Section title={__('Rules')} description={summary.settings.title} />;
}
