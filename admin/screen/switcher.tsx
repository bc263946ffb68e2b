import { __, _n, locale } from '../../core/shared/i18n.ts';
import type { Summary } from '../../core/publish/index.ts';
import { NEW_DATABASE } from '../shared/address.ts';
import { Button, SelectControl } from '../shared/controls.tsx';
import { DatabaseOptions } from '../shared/database-options.tsx';

interface Props {
	databases: Summary[];
	/** Absent while a new database is being made. */
	open?: Summary;
	onSwitch: (slug: string) => void;
}

export function Switcher({ databases, open, onSwitch }: Props) {
	return (
		<div className="kb-switcher">
			<SelectControl
				label={__('Database')}
				value={open?.database ?? NEW_DATABASE}
				onChange={onSwitch}
			>
				{!open && <option value={NEW_DATABASE}>{__('New database')}</option>}
				<DatabaseOptions databases={databases} />
			</SelectControl>
			{open && <p className="kb-muted">{describe(open)}</p>}
			<Button aria-disabled={!open} onClick={() => onSwitch(NEW_DATABASE)}>
				{__('New database')}
			</Button>
		</div>
	);
}

function describe({ count, published }: Summary): string {
	const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
	const time = new Date(published).toLocaleString(locale(), style);
	return _n('%1$s card, published %2$s', '%1$s cards, published %2$s', count, time);
}
