import type { JSX } from 'preact';
import { Progress } from './Progress.tsx';

interface Props {
  /** What is being done. */
  label: string;
  of: { readonly withheld?: string; readonly progress?: number };
}

/** What stands in place of an answer: its progress, or why there will be none. */
export function Awaited({ label, of: { withheld, progress } }: Props): JSX.Element {
  return withheld ? <p class="lab-withheld">{withheld}</p> : <Progress label={label} value={progress} />;
}
