import type { EditProps } from '../../shared/editor/register.ts';

/** As in block.json. */
export type Attributes = {
	/** A slug, or empty for the default database. */
	database: string;
	/** Absent for the database's own; 0 for no limit. */
	budget?: number;
	/** Field keys; absent for the database's own. */
	filters?: string[];
};

export type AttributeProps = EditProps<Attributes>;
