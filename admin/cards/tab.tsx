import { __ } from '../../core/i18n.ts';
import { Section } from '../shared/section.tsx';
import type { TabProps } from '../shared/tab.ts';

export function CardsTab({ summary }: TabProps) {
	return <Section title={__('Cards')} description={summary.settings.title} />;
}
