import { fold } from './fold.ts';

interface Named {
	key: string;
	label: string;
	aliases?: string[];
}

const squeeze = (name: string): string => fold(name).replace(/[ _-]/g, '');

/** The field or section that someone means by a name: its key, else its label, else an alias. */
export function findNamed<One extends Named>(name: string, all: One[]): One | undefined {
	const wanted = squeeze(name);
	return (
		all.find(({ key }) => key === name) ??
		all.find(({ label }) => squeeze(label) === wanted) ??
		all.find(({ key, aliases = [] }) => [key, ...aliases].map(squeeze).includes(wanted))
	);
}
