/** What the plugin may weigh, in bytes. */
export const SIZE_LIMITS = {
	/** PHP refuses a larger upload unless the host has changed its default. */
	zip: 2_000_000,
	/** The plugin directory takes no larger one. */
	sourceZip: 10_000_000,
	/** The builder's scripts and styles that must arrive before its list responds, gzipped. */
	firstBundle: 50_000,
};
