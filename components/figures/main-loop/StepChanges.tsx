import type { JSX } from 'preact';
import type { Subject } from '../../../engine/replay/index.ts';
import { stateBefore } from '../../../engine/trace/index.ts';
import type { Moment } from '../../inspector/moment.ts';
import { PointTable } from '../../inspector/PointTable.tsx';
import { pointRows } from '../../inspector/point-rows.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { LineLists } from '../../kit/views/LineLists.tsx';

interface Props {
  moment: Moment;
  selection: Subject | undefined;
  onSelect: (subject: Subject) => void;
}

/** What one step did to the line lists and the point tables. */
export function StepChanges({ moment, selection, onSelect }: Props): JSX.Element {
  const { trace, call, state } = moment;
  return (
    <Columns>
      <LineLists lists={state} before={stateBefore(trace, call)} queueEnds={9} />
      <Panel title="Points written by this step">
        <PointTable
          rows={pointRows(moment, 'changed')}
          radix="decimal"
          selection={selection}
          onSelect={onSelect}
          height={5}
        />
      </Panel>
    </Columns>
  );
}
