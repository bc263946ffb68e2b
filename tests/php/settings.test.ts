import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { phpLiteral } from '../../tools/php-literal.ts';
import { useSite } from './support.ts';

const site = useSite();

// PHP gets the text itself, in which 2.0 is not yet 2.
const textOf = (name) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');

it.each(['settings-cases', 'settings-cases-sections'])(
	'takes and refuses %s as TypeScript does',
	async (name) => {
		const answers = await site.php(`
		$cases = KingdomBuilder\\Json::decode( ${phpLiteral(textOf(name))} );
		$cases->base = KingdomBuilder\\Json::decode( ${phpLiteral(textOf('settings-cases'))} )->base;
		$check = function ( $change, $without = '' ) use ( $cases ) {
			$settings = array_merge( (array) $cases->base, (array) $change );
			unset( $settings[ $without ] );
			try {
				KingdomBuilder\\Validation\\Settings::check( (object) $settings );
				return 'valid';
			} catch ( KingdomBuilder\\Refusal $refusal ) {
				return $refusal->to_error()->get_error_message();
			}
		};
		echo json_encode( array(
			'valid' => array_map( $check, (array) $cases->valid ),
			'invalid' => array_map( fn( $one ) => $check( $one->change, $one->without ?? '' ), $cases->invalid ),
		) );`);
		const { valid, invalid } = JSON.parse(textOf(name));
		expect(JSON.parse(answers)).toEqual({
			valid: Object.fromEntries(Object.keys(valid).map((name) => [name, 'valid'])),
			invalid: invalid.map(({ php }) => (php === 'valid' ? php : expect.stringContaining(php))),
		});
	},
);
