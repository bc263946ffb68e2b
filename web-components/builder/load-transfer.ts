type TransferCode = typeof import('./transfer.ts');

/** Export, import and their text box, once they are here. */
export let transferCode: TransferCode | undefined;

export async function loadTransfer(): Promise<TransferCode> {
	return (transferCode ??= await import('./transfer.ts'));
}
