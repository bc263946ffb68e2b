import { __ } from '../../core/i18n.ts';
import { Section } from '../shared/section.tsx';
import type { TabProps } from '../shared/tab.ts';

export function SettingsTab({ summary }: TabProps) {
	return <Section title={__('Settings')} description={summary.settings.title} />;
}
