import { Flex } from '@wordpress/components';
import type { ReactNode } from 'react';
import { CheckboxControl } from '../../../admin/shared/controls.tsx';

interface Props {
	label: string;
	options: { value: string; label: string }[];
	chosen: string[];
	/** Gets the ticked values, in the order of the options. */
	onChange: (chosen: string[]) => void;
	children?: ReactNode;
}

/** A group of checkboxes. */
export function Choices({ label, options, chosen, onChange, children }: Props) {
	const toggle = (toggled: string, on: boolean) =>
		onChange(
			options
				.map(({ value }) => value)
				.filter((value) => (value === toggled ? on : chosen.includes(value))),
		);
	return (
		<Flex direction="column" align="start" gap={3} role="group" aria-label={label}>
			{options.map((option) => (
				<div key={option.value}>
					<CheckboxControl
						label={option.label}
						checked={chosen.includes(option.value)}
						onChange={(on) => toggle(option.value, on)}
					/>
				</div>
			))}
			{children}
		</Flex>
	);
}
