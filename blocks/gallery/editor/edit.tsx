import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import {
	Disabled,
	ExternalLink,
	PanelBody,
	Placeholder,
	RangeControl,
} from '@wordpress/components';
import { RawHTML } from '@wordpress/element';
import { Button, ToggleControl } from '../../../admin/shared/controls.tsx';
import { site } from '../../../admin/shared/site.ts';
import { hasFeature } from '../../../core/cards/features.ts';
import type { Settings } from '../../../core/cards/types.ts';
import { __, __list } from '../../../core/shared/i18n.ts';
import { LIMITS } from '../../../core/shared/limits.ts';
import { DatabaseSelect, useBlockDatabase } from '../../shared/editor/databases.tsx';
import { icon } from '../../shared/editor/icon.tsx';
import { NoCards } from '../../shared/editor/placeholders.tsx';
import { ServerMarkup } from '../../shared/editor/preview.tsx';
import type { EditProps } from '../../shared/editor/register.ts';
import metadata from '../block.json' with { type: 'json' };

export type Attributes = {
	database: string;
	perPage: number;
	filters: boolean;
	featuredOnly: boolean;
};

export function Edit({ attributes, setAttributes }: EditProps<Attributes>) {
	const { database, perPage, filters, featuredOnly } = attributes;
	const { databases, usual, shown, waiting } = useBlockDatabase({ attributes, setAttributes });
	const moveTo = (slug: string) => setAttributes({ database: slug });
	const game = shown?.settings ?? {};

	function content() {
		if (!databases) return waiting;
		if (!shown) return <NoCards slug={database} databases={databases} onChoose={moveTo} />;
		if (!hasFeature(shown.settings, 'publishing')) return <SwitchedOff game={shown.settings} />;
		return (
			<ServerMarkup
				block={metadata.name}
				attributes={{ database, perPage, filters, featuredOnly, align: '' }}
				revision={shown.revision}
			>
				{(markup) => (
					<Disabled>
						<RawHTML>{markup}</RawHTML>
					</Disabled>
				)}
			</ServerMarkup>
		);
	}

	return (
		<div {...useBlockProps()}>
			<InspectorControls>
				<PanelBody title={__('Gallery')}>
					{databases && (
						<DatabaseSelect {...{ databases, usual }} slug={database} onChange={moveTo} />
					)}
					<RangeControl
						__nextHasNoMarginBottom
						__next40pxDefaultSize
						label={__('How many on a page')}
						min={1}
						max={LIMITS.galleryPage}
						value={perPage}
						onChange={(value = metadata.attributes.perPage.default) =>
							setAttributes({ perPage: value })
						}
					/>
					<ToggleControl
						label={__('Show the filters')}
						checked={filters}
						onChange={(on) => setAttributes({ filters: on })}
					/>
					<ToggleControl
						label={__('Featured only')}
						checked={featuredOnly}
						onChange={(on) => setAttributes({ featuredOnly: on })}
					/>
					{site.canWrite && (
						<ExternalLink href="edit.php?post_type=kingdom_builder_army">
							{__list(game, 'Choose an army to feature')}
						</ExternalLink>
					)}
				</PanelBody>
			</InspectorControls>
			{content()}
		</div>
	);
}

function SwitchedOff({ game }: { game: Settings }) {
	const cause = __(
		'Publishing is switched off for “%s”, so visitors see nothing here.',
		game.title,
	);
	const remedy = site.canWrite
		? __('Switch it on, then come back to this tab.')
		: __('Ask an administrator of this site to switch it on.');
	return (
		<Placeholder icon={icon} label={__('Kingdom Builder')} instructions={`${cause} ${remedy}`}>
			{site.canWrite && (
				<Button variant="primary" href={site.adminUrl} target="_blank">
					{__('Open Kingdom Builder')}
				</Button>
			)}
		</Placeholder>
	);
}
