// All that an edited flight needs and no other does. It is fetched on demand.

export { EditedTimeline } from '../../../engine/editing/index.ts';
export { loadEditables, sandbox } from '../../editor/page-sandbox.ts';
