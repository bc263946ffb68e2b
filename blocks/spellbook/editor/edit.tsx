import { useBlockProps } from '@wordpress/block-editor';
import { Flex, Notice, Placeholder } from '@wordpress/components';
import { useCallback } from '@wordpress/element';
import { SelectControl, TextControl } from '../../../admin/shared/controls.tsx';
import { DatabaseOptions } from '../../../admin/shared/database-options.tsx';
import { useOutcome } from '../../../admin/shared/hooks.ts';
import { site } from '../../../admin/shared/site.ts';
import { Catalog } from '../../../core/cards/catalog.ts';
import { __, _n } from '../../../core/shared/i18n.ts';
import { loadCards, type Summary } from '../../../core/publish/index.ts';
import { readCharacterLink, type SpellGame } from '../../../core/spellbook/links-and-files.ts';
import { SpellList } from '../../../core/spellbook/spell-list.ts';
import { likeliestRules } from '../../../core/spellbook/spells.ts';
import { RULE_SETS } from '../../../presets/spellbook/index.ts';
import { useBlockDatabase } from '../../shared/editor/databases.tsx';
import type { EditProps } from '../../shared/editor/register.ts';
import { RolePlayingLink } from '../../shared/editor/role-playing-link.tsx';

/** As in block.json. Each is empty until it is chosen. */
export type Attributes = { database: string; rules: string; example: string };

interface SetupProps extends EditProps<Attributes> {
	databases: Summary[];
	shown?: Summary;
}

export function Edit(props: EditProps<Attributes>) {
	const { databases, shown, waiting } = useBlockDatabase(props, site.defaults.spellbook);
	const content = databases ? <Setup {...props} {...{ databases, shown }} /> : waiting;
	return <div {...useBlockProps()}>{content}</div>;
}

function describeExample(table: SpellGame, link: string): string {
	try {
		return __('First-time visitors start with %s.', readCharacterLink(table, link).name);
	} catch (error) {
		return (error as Error).message;
	}
}

/** A player's characters are in their own browser, so there is nothing to preview but the choices. */
function Setup({ attributes, setAttributes, databases, shown }: SetupProps) {
	const { example } = attributes;
	const {
		value: list,
		error,
		pending,
	} = useOutcome(
		useCallback(async () => shown && new SpellList(await loadCatalog(shown)), [shown]),
	);
	const likeliest = likeliestRules(RULE_SETS, list?.all ?? []);
	const rules = RULE_SETS.find(({ key }) => key === attributes.rules) ?? likeliest;
	let trouble = error?.message;
	if (!databases.length) trouble = __('This site has no spell list yet.');
	else if (!shown) trouble = __('Choose the database that holds the spells.');
	else if (list && !list.fields) {
		trouble = __(
			'These cards cannot be read as spells. They need a Level column such as “Sor/Wiz 3, Fire 3”, or a Level and a Classes column.',
		);
	}
	const found =
		list?.fields &&
		_n(
			'%1$s spell, with levels from the column “%2$s”.',
			'%1$s spells, with levels from the column “%2$s”.',
			list.all.length,
			list.fields.level.label,
		);
	return (
		<Placeholder
			label={__('Spellbook')}
			instructions={__(
				'Players keep their characters’ known spells, prepared spells and books here.',
			)}
		>
			<Flex direction="column" gap={4} style={{ width: '100%', maxWidth: '30em' }}>
				<SelectControl
					label={__('Spell list')}
					help={(!pending && found) || undefined}
					value={shown?.database ?? ''}
					onChange={(slug) => setAttributes({ database: slug })}
				>
					{!shown && <option value="">{__('Choose…')}</option>}
					<DatabaseOptions databases={databases} />
				</SelectControl>
				{trouble && !pending && (
					<Notice status="warning" isDismissible={false}>
						{trouble} <RolePlayingLink />
					</Notice>
				)}
				<SelectControl
					label={__('Rule set')}
					help={__('Each rule set has characters of its own.')}
					value={attributes.rules}
					options={[
						{ value: '', label: __('As the spells suggest (%s)', likeliest.name) },
						...RULE_SETS.map(({ key, name }) => ({ value: key, label: name })),
					]}
					onChange={(key) => setAttributes({ rules: key })}
				/>
				<TextControl
					label={__('Example character')}
					help={
						example && shown
							? describeExample({ database: shown.database, rules }, example)
							: __(
									'Optional. Paste a character’s share link, and first-time visitors start with a copy.',
								)
					}
					value={example}
					onChange={(link) => setAttributes({ example: link.replace(/^.*character=/s, '').trim() })}
				/>
			</Flex>
		</Placeholder>
	);
}

async function loadCatalog(summary: Summary): Promise<Catalog> {
	return new Catalog({ manifest: summary, cards: await loadCards(summary) });
}
