// Panning and zooming that leave the page free to scroll: the wheel zooms only with Ctrl or ⌘ held, as it is in a
// trackpad's pinch, and one finger pans only if it sets off sideways.

import { select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { followDrag } from '../kit/controls/dragging.ts';
import { clamp, type Spot, type Vec, vec } from '../kit/vec.ts';

/** The place in the middle of the map, and how many feet fit each way along its shorter side. */
export interface Camera {
  readonly centre: Vec;
  readonly radius: number;
}

export const MAP_FEET = 65536;
export const WHOLE_MAP: Camera = { centre: vec(MAP_FEET / 2, 0, MAP_FEET / 2), radius: 35500 };
export const LEAST_RADIUS = 50;

export interface CameraControls {
  readonly camera: Camera;
  show(camera: Camera): void;
  zoomBy(factor: number): void;
  /** Slides the map by some pixels. */
  panBy(distance: Spot): void;
  onPointerDown(event: PointerEvent): void;
}

function meansToZoom(event: WheelEvent | TouchEvent | MouseEvent): boolean {
  if ('touches' in event) return event.touches.length > 1;
  return event.type === 'wheel' ? event.ctrlKey || event.metaKey : event.button === 0 && !event.ctrlKey;
}

/** d3 speeds up the wheel tenfold when Ctrl is held, which suits a pinch. A mouse's notch needs a limit. */
function wheelDelta({ deltaY, deltaMode }: WheelEvent): number {
  return clamp(-deltaY * (deltaMode ? 0.2 : 0.02), -0.6, 0.6);
}

// In d3's terms a unit is a foot, and y is the distance south.
function cameraOf(
  transform: ZoomTransform,
  { clientWidth: width, clientHeight: height }: HTMLElement,
): Camera {
  const [x, south] = transform.invert([width / 2, height / 2]);
  return { centre: vec(x, 0, -south), radius: Math.min(width, height) / transform.k / 2 };
}

export function useCamera(surface: RefObject<HTMLElement>): CameraControls {
  const [camera, setCamera] = useState(WHOLE_MAP);
  const latest = useRef(camera);
  const isPinching = useRef(false);
  const behaviour = useMemo(
    () =>
      zoom<HTMLElement, unknown>()
        .filter(meansToZoom)
        .wheelDelta(wheelDelta)
        .touchable(true)
        .clickDistance(4)
        .translateExtent([
          [-MAP_FEET / 8, (-MAP_FEET * 9) / 8],
          [(MAP_FEET * 9) / 8, MAP_FEET / 8],
        ])
        .on('zoom', function ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) {
          isPinching.current ||= sourceEvent?.type === 'touchmove';
          latest.current = cameraOf(transform, this);
          setCamera(latest.current);
        }),
    [],
  );
  const element = (): HTMLElement => surface.current as HTMLElement;

  function show({ centre, radius }: Camera): void {
    const { clientWidth: width, clientHeight: height } = element();
    if (!width || !height) return;
    const scaleFor = (feet: number): number => Math.min(width, height) / feet / 2;
    behaviour.scaleExtent([scaleFor(WHOLE_MAP.radius), scaleFor(LEAST_RADIUS)]);
    const transform = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(scaleFor(radius))
      .translate(-centre.x, centre.z);
    behaviour.transform(select(element()), transform);
  }
  function panBy({ x, y }: Spot): void {
    const feet = (2 * latest.current.radius) / Math.min(element().clientWidth, element().clientHeight);
    behaviour.translateBy(select(element()), x * feet, y * feet);
  }
  function onPointerDown(event: PointerEvent): void {
    if (event.pointerType !== 'touch' || !event.isPrimary) return;
    isPinching.current = false;
    let last: Spot = { x: 0, y: 0 };
    followDrag(event, (now) => {
      const hasSetOff = last.x !== 0 || Math.abs(now.x) > Math.max(4, Math.abs(now.y));
      if (isPinching.current || !hasSetOff) return;
      panBy({ x: now.x - last.x, y: now.y - last.y });
      last = now;
    });
  }

  useLayoutEffect(() => {
    const selection = select(element()).call(behaviour);
    const observer = new ResizeObserver(() => show(latest.current));
    observer.observe(element());
    return () => {
      observer.disconnect();
      selection.on('.zoom', null);
    };
  }, []);

  return {
    camera,
    show,
    panBy,
    onPointerDown,
    zoomBy: (factor) => behaviour.scaleBy(select(element()), factor),
  };
}
