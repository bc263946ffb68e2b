import { __ } from '../../core/i18n.ts';
import { Section } from '../shared/section.tsx';
import type { TabProps } from '../shared/tab.ts';

export function FieldsTab({ summary }: TabProps) {
	return <Section title={__('Fields')} description={summary.settings.title} />;
}
