/** As in block.json. */
export type Attributes = {
	/** A slug, or empty for the default database. */
	database: string;
	/** Absent for the database's own; 0 for no limit. */
	budget?: number;
	/** Field keys; absent for the database's own. */
	filters?: string[];
};

export interface AttributeProps {
	attributes: Attributes;
	setAttributes: (change: Partial<Attributes>) => void;
}
