import type { JSX } from 'preact';
import { Slider } from '../../kit/controls/Slider.tsx';
import { changeEdits } from '../session/edits.ts';
import { RULES, type Rule, settingOf } from '../session/rules.ts';
import { session } from '../session/session.ts';

function RuleSlider({ rule }: { rule: Rule }): JSX.Element {
  const { timeline, edits } = session.value;
  const { label, name, min, max, step, format } = rule;
  const value = settingOf(rule, timeline.world, edits?.[name]);
  if (value === undefined)
    return (
      <p class="control">
        <span class="control-name">{label}</span> is up to the edit of <code>{name}</code>.
      </p>
    );
  function change(to: number): void {
    changeEdits({ [name]: to === rule.original(timeline.world) ? undefined : rule.text(to) }, 'sliding');
  }
  const tone = edits?.[name] === undefined ? 'ink' : 'orange';
  return <Slider {...{ label, value, min, max, step, format }} tone={tone} onChange={change} />;
}

export function RuleSliders(): JSX.Element {
  return (
    <div class="lab-rules">
      {RULES.map((rule) => (
        <RuleSlider key={rule.name} rule={rule} />
      ))}
    </div>
  );
}
