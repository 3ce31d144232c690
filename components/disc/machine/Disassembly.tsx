import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { listRoutine, type NamedAddress, placeGameFile } from '../../../engine/machine/index.ts';
import { disassemblyPageOfVariable } from '../../../engine/trace/index.ts';
import { addressAnchor, routinePath, variablePath } from '../../kit/links/paths.ts';
import { Listing } from '../../kit/machine/Listing.tsx';

export interface DisassemblyProps {
  routine: string;
  /** The routine whose bytes hold it: itself, unless it is a second way in to another. */
  holder: string;
  /** For each of the original's variables that has a page, the name of that page. */
  variablePages: Readonly<Record<string, string>>;
}

/** A routine's instructions, from the reader's own file. `target` is an address to pick out and go to. */
export function Disassembly(
  props: DisassemblyProps & { gameFile: Uint8Array; target?: number },
): JSX.Element {
  const { routine, holder, variablePages, gameFile, target } = props;
  const box = useRef<HTMLDivElement>(null);
  function linkTo(named: NamedAddress): string | undefined {
    const page = variablePages[named.holder];
    if (!named.isCode) return page ? variablePath(page) : disassemblyPageOfVariable(named.holder);
    const anchor = addressAnchor(named.address);
    return named.holder === holder ? `#${anchor}` : routinePath(named.holder, anchor);
  }
  const lines = useMemo(() => listRoutine(placeGameFile(gameFile), holder, linkTo), [gameFile]);
  useEffect(() => box.current?.querySelector('[aria-current]')?.scrollIntoView(), [target]);

  return (
    <div class="disassembly" ref={box} data-pagefind-ignore>
      <h3>
        The original <small>from your disc</small>
      </h3>
      <Listing
        label={`The 6502 instructions of ${routine}`}
        lines={lines}
        current={target}
        anchorOf={addressAnchor}
      />
      <p class="machine-note">
        An address is named after whatever holds it. That can mislead where X or Y is added, since the sum may
        fall in a later table. A variable that has no page here leads to Mark Moxon’s disassembly.
      </p>
    </div>
  );
}
