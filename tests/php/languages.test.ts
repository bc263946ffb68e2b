import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { compileTranslations } from '../../tools/translations/compile.ts';
import { getText, readBuilder, useSite } from './support.ts';

const site = useSite();

const PO = String.raw`msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n > 1;\n"

msgid "Army"
msgstr "Armée"

#, fuzzy
msgid "Add"
msgstr "Ajouter"

msgid "%s card"
msgid_plural "%s cards"
msgstr[0] "%s carte"
msgstr[1] "%s cartes"

msgctxt "block title"
msgid "Army list"
msgstr "Liste d’armée"
`;

it('loads a compiled translation from the plugin’s own folder', async () => {
	const folder = join(site.dir, 'wp-content/plugins/kingdom-builder/languages');
	writeFileSync(join(folder, 'kingdom-builder-fr_CA.po'), PO);
	compileTranslations(folder);
	site.customize(`add_filter( 'locale', fn() => 'fr_CA' );`);
	const page = await getText(await site.createPage('<!-- wp:kingdom-builder/builder /-->'));
	const { strings, plurals } = readBuilder(page).site.translations;
	expect(strings).toEqual({ Army: 'Armée' });
	expect(plurals['%s card']).toMatchObject({ 0: '%s carte', 2: '%s cartes' });
	const type = `WP_Block_Type_Registry::get_instance()->get_registered( 'kingdom-builder/army' )`;
	expect(await site.php(`echo ${type}->title;`)).toBe('Liste d’armée');
});
