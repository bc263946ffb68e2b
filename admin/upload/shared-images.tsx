import { useMemo } from '@wordpress/element';
import { __ } from '../../core/shared/i18n.ts';
import type { Summary } from '../../core/publish/index.ts';
import type { Plan } from '../../core/revise/index.ts';
import { CheckboxControl } from '../shared/controls.tsx';
import { type Setup, sharedImages } from './setup.ts';

interface Props {
	plan: Plan;
	databases: Summary[];
	setup: Setup;
	onChange: (setup: Setup) => void;
}

/** Asks before a new game takes another's image address. */
export function SharedImages({ plan, databases, setup, onChange }: Props) {
	const [shared] = useMemo(() => sharedImages(plan, databases), [plan, databases]);
	if (!shared) return null;
	return (
		<CheckboxControl
			label={__('Use the same images as “%s”', shared.title)}
			help={__(
				'They are at %s. If you leave this unticked, add this game’s own on the Images tab after publishing.',
				shared.address,
			)}
			checked={setup.sharesImages}
			onChange={(sharesImages) => onChange({ ...setup, sharesImages })}
		/>
	);
}
