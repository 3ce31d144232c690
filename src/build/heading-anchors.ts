// A Markdown plugin by which a heading names its own anchor, and so keeps it when reworded: `## New words [#old-words]`.

import type { Root } from 'mdast';

const ANCHOR = /\s*\[#([\w-]+)\]$/;

export function headingAnchors(): (tree: Root) => void {
  return (tree) => {
    for (const heading of tree.children.filter((node) => node.type === 'heading')) {
      const last = heading.children.at(-1);
      if (last?.type !== 'text') continue;
      const [, id] = ANCHOR.exec(last.value) ?? [];
      if (!id) continue;
      last.value = last.value.replace(ANCHOR, '');
      Object.assign(heading, { data: { hProperties: { id } } });
    }
  };
}
