import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from './labels.ts';
import './drawing.css';

export interface DrawingProps {
  /** What the picture shows, for screen readers. */
  label: string;
  /** In pixels. The width is whatever there is room for. */
  height?: number;
  /** The height on a phone, if it should differ. */
  phoneHeight?: number;
}

interface Props extends DrawingProps {
  /** Width over height, in place of a fixed height. */
  aspect?: number;
  class?: string;
  /** HTML to go behind the picture, such as a canvas. */
  backdrop?: (size: Size) => ComponentChildren;
  /** Draws the picture in pixels, given its size. */
  children: (size: Size) => ComponentChildren;
}

/** The width assumed while the site is being built: near enough to a phone's that its labels still fit there. */
const NOMINAL_WIDTH = 380;

/** An SVG in which one unit is one pixel at any width, so that text and lines keep their size on a phone. */
export function Drawing(props: Props): JSX.Element {
  const { label, height = 320, phoneHeight = height, aspect, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({
    width: NOMINAL_WIDTH,
    height: aspect ? NOMINAL_WIDTH / aspect : height,
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0) setSize({ width: contentRect.width, height: contentRect.height });
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const shape = aspect
    ? { aspectRatio: String(aspect) }
    : { '--height': `${height}px`, '--phone': `${phoneHeight}px` };
  return (
    <div ref={frame} class={`drawing ${props.class ?? ''}`} style={{ ...shape, '--drawn-for': size.width }}>
      {props.backdrop?.(size)}
      {/* biome-ignore lint/a11y/useSemanticElements: a picture, but one that may hold controls */}
      <svg viewBox={`0 0 ${size.width} ${size.height}`} role="group" aria-label={label}>
        {children(size)}
      </svg>
    </div>
  );
}
