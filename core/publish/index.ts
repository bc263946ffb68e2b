export { addCard, changeCard, deleteCard } from './cards.ts';
export { deleteDatabase, getDatabase, listDatabases, loadCards } from './databases.ts';
export { exchange, REST_NAMESPACE } from './exchange.ts';
export { publish, publishSettings, type Publication, type SettingsChange } from './publish.ts';
export { fetchTransport, type FetchOptions } from './transport.ts';
export type { Method, Progress, Summary, Transport } from './types.ts';
