import { Dropdown } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { ICONS } from '../../core/cards/icons.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { TextInput } from '../shared/inputs.tsx';
import type { Picture } from './edits.ts';
import { iconNames } from './icon-names.ts';
import { chooseImage } from './media-library.ts';
import { imageProblem } from './problems.ts';

type IconName = keyof typeof ICONS;

interface Props {
	/** The value or the token. */
	name: string;
	picture?: Picture;
	/** The colour that it has until the owner chooses one. */
	usual?: string;
	onChange: (changes: Picture) => void;
}

export const NO_PICTURE: Picture = { color: undefined, icon: undefined, image: undefined };

const Icon = ({ name }: { name: IconName }) => (
	<svg className="kb-look-icon" viewBox="0 0 24 24" aria-hidden="true">
		<path d={ICONS[name]} />
	</svg>
);

export function ColourInput({ name, picture, usual, onChange }: Props) {
	const colour = picture?.color ?? usual;
	return (
		<input
			type="color"
			className={colour ? 'kb-look-colour' : 'kb-look-colour is-unset'}
			aria-label={colour ? __('Colour of %s', name) : __('Colour of %s: none', name)}
			title={__('Colour')}
			value={colour ?? '#808080'}
			onChange={({ target }) => onChange({ color: target.value })}
		/>
	);
}

/** One of the plugin's icons, or an image. */
export function IconPicker({ name, picture: { icon, image } = {}, onChange }: Props) {
	const [broken, setBroken] = useState<string>();
	const problem = imageProblem(image);
	const isMissing = Boolean(image) && (broken === image || Boolean(problem));
	const names = iconNames();
	const chosen = image
		? isMissing
			? __('Not found')
			: __('Image')
		: icon
			? names[icon]
			: __('None');
	const choices = (close: () => void) => {
		const choose = (next?: IconName) => {
			onChange({ icon: next, image: undefined });
			close();
		};
		return (
			<div className="kb-look-choices" role="group" aria-label={__('Icon of %s', name)}>
				<div className="kb-look-icons">
					{(Object.keys(ICONS) as IconName[]).map((one) => (
						<button
							key={one}
							type="button"
							title={names[one]}
							aria-label={names[one]}
							aria-pressed={one === icon && !image}
							onClick={() => choose(one)}
						>
							<Icon name={one} />
						</button>
					))}
				</div>
				<div className="kb-actions">
					<Button
						onClick={() => {
							close();
							chooseImage((address) => onChange({ icon: undefined, image: address }));
						}}
					>
						{__('Media library')}
					</Button>
					<Button variant="tertiary" onClick={() => choose()}>
						{__('No icon')}
					</Button>
				</div>
				<TextInput
					label={__('Or an image’s address')}
					value={image ?? ''}
					problem={problem}
					help={isMissing ? __('No image loads from this address. Check its spelling.') : undefined}
					onChange={(address) => onChange({ icon: undefined, image: address || undefined })}
				/>
			</div>
		);
	};
	return (
		<Dropdown
			popoverProps={{ placement: 'bottom-end', shift: true }}
			renderContent={({ onClose }) => choices(onClose)}
			renderToggle={({ isOpen, onToggle }) => (
				<button
					type="button"
					className={isMissing ? 'kb-look-picker kb-invalid' : 'kb-look-picker'}
					aria-expanded={isOpen}
					aria-label={__('Icon of %1$s: %2$s', name, chosen)}
					onClick={onToggle}
				>
					{image && !isMissing && <img alt="" src={image} onError={() => setBroken(image)} />}
					{icon && !image && <Icon name={icon} />}
					<span>{chosen}</span>
				</button>
			)}
		/>
	);
}

export function ClearButton({
	name,
	isSet,
	onClear,
}: {
	name: string;
	isSet: boolean;
	onClear: () => void;
}) {
	return (
		<Button
			variant="tertiary"
			className="kb-look-clear"
			aria-label={__('Clear %s', name)}
			aria-disabled={!isSet}
			onClick={() => isSet && onClear()}
		>
			{__('Clear')}
		</Button>
	);
}
