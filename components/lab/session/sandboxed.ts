// All that an edited flight needs and no other does. It is fetched on demand.

export { EditedTimeline } from '../../../engine/editing/edited-timeline.ts';
export { loadEditables, sandbox } from '../../editor/page-sandbox.ts';
