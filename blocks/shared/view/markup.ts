/** Reads one of the encoded JSON parts that PHP prints inside an element. */
export async function readPart<T>(host: Element, name: string): Promise<T | undefined> {
	const script = host.querySelector<HTMLScriptElement>(`script[data-part="${name}"]`);
	if (!script) return undefined;
	const binary = atob(script.text);
	const bytes = new Uint8Array(binary.length);
	for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
	if (script.dataset.encoding === 'base64') return JSON.parse(new TextDecoder().decode(bytes)) as T;
	// Not a Blob, whose bytes make a round trip to another process.
	const unzipped = new Response(bytes).body!.pipeThrough(new DecompressionStream('gzip'));
	return (await new Response(unzipped).json()) as T;
}
