import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DisassemblyProps } from '../disc/machine/Disassembly.tsx';
import { WithOriginal } from '../disc/machine/WithOriginal.tsx';
import { addressInAnchor } from '../kit/links/paths.ts';
import { followAddress } from '../runtime/address-bar.ts';

/** A routine's 6502 instructions if the reader has the game, and otherwise a line to say that they could. */
export function OriginalCode({ canStep, ...routine }: DisassemblyProps & { canStep: boolean }): JSX.Element {
  const [target, setTarget] = useState<number>();
  useEffect(() => {
    function arrive(): void {
      const address = addressInAnchor(location.hash.slice(1));
      setTarget(address);
      // Until there is a listing, or if there never is, a link to an instruction leads to where it would be.
      if (address !== undefined && !document.querySelector('.disassembly'))
        document.querySelector('.both-codes')?.scrollIntoView();
    }
    arrive();
    return followAddress(arrive);
  }, []);
  return (
    <WithOriginal
      offer={`to see the original’s 6502 instructions here${canStep ? ', and step through them' : ''}.`}
    >
      {({ Disassembly }, { gameFile }) => <Disassembly {...routine} gameFile={gameFile} target={target} />}
    </WithOriginal>
  );
}
