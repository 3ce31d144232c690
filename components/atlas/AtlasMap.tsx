import type { JSX, RefObject, TargetedMouseEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import type { World } from '../../engine/game/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { followArrows } from '../kit/controls/dragging.ts';
import type { Entry } from '../kit/links/atlas.tsx';
import { vec } from '../kit/vec.ts';
import { Drawing } from '../kit/views/Drawing.tsx';
import { type MapFrame, mapFrame, ScaleBar } from '../kit/views/MapView.tsx';
import { Shapes } from '../kit/views/Shapes.tsx';
import { area } from '../kit/views/shapes.ts';
import { landscapeOf } from './landscape.ts';
import { detailShapes } from './map-detail.ts';
import { gridShapes } from './map-grid.ts';
import { entryAt } from './map-picking.ts';
import { sightingShapes } from './sighting-shapes.ts';
import { type Camera, type CameraControls, LEAST_RADIUS, WHOLE_MAP } from './use-camera.ts';
import { sightingsOf } from './whereabouts.ts';
import './atlas-map.css';

interface Props {
  world: World;
  entry?: Entry;
  /** The element that pans and zooms. */
  surface: RefObject<HTMLDivElement>;
  controls: CameraControls;
  onPick: (entry: Entry) => void;
}

const KEY_STEP = 60;
const KEY_ZOOMS: Readonly<Record<string, number>> = { '+': 2, '=': 2, '-': 0.5 };
const LOCATOR = { width: 72, height: 72 };
const LOCATOR_FRAME = mapFrame(LOCATOR, WHOLE_MAP.centre, WHOLE_MAP.radius);

/** The whole map in miniature, with the part on show marked. */
function Locator({ world, camera: { centre, radius } }: { world: World; camera: Camera }): JSX.Element {
  const { project, pixelsPerFoot } = LOCATOR_FRAME;
  const scenery = useMemo(() => {
    const shapes = landscapeOf(world).shapes.filter(({ kind }) => kind !== 'dot');
    return (
      <Shapes
        shapes={shapes.map((shape) => ({ ...shape, weight: 'hair' }))}
        size={LOCATOR}
        project={project}
      />
    );
  }, [world]);
  const { x, y } = project(centre);
  const half = Math.max(2.5, radius * pixelsPerFoot);
  const corners = [
    vec(x - half, y - half),
    vec(x + half, y - half),
    vec(x + half, y + half),
    vec(x - half, y + half),
  ];
  return (
    <svg class="atlas-locator" {...LOCATOR} aria-hidden="true">
      {scenery}
      <Shapes shapes={[area(corners, { tone: 'orange' })]} size={LOCATOR} />
    </svg>
  );
}

/** The map, which pans and zooms, with an entry picked out. */
export function AtlasMap({ world, entry, surface, controls, onPick }: Props): JSX.Element {
  const { camera, show, zoomBy, panBy, onPointerDown } = controls;
  const sightings = useMemo(() => (entry ? sightingsOf(world, entry) : []), [world, entry?.kind, entry?.id]);
  const isWhole = camera.radius > WHOLE_MAP.radius * 0.99;

  function pick({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): void {
    const box = currentTarget.getBoundingClientRect();
    const picked = entryAt(world, mapFrame(box, camera.centre, camera.radius), {
      x: clientX - box.left,
      y: clientY - box.top,
    });
    if (picked) onPick(picked);
  }
  function onKeyDown(event: KeyboardEvent): void {
    followArrows(event, ({ x, y }) => panBy({ x: -x * KEY_STEP, y: -y * KEY_STEP }));
    if (event.key in KEY_ZOOMS && !event.ctrlKey && !event.metaKey && !event.altKey)
      zoomBy(KEY_ZOOMS[event.key]);
  }
  function layers(frame: MapFrame): JSX.Element {
    const { size, project, pixelsPerFoot } = frame;
    const picked = entry && sightingShapes(sightings, `${entry.kind} ${entry.id}`, pixelsPerFoot);
    return (
      <>
        <g class="atlas-grid">
          <Shapes shapes={gridShapes(frame)} size={size} project={project} />
        </g>
        <Shapes
          shapes={[landscapeOf(world).shapes, picked, detailShapes(world, frame, entry)]}
          size={size}
          project={project}
        />
        <ScaleBar frame={frame} />
      </>
    );
  }

  return (
    <div class="atlas-map">
      <div
        ref={surface}
        class="atlas-surface"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        aria-label="The map. The arrow keys move it, and plus and minus zoom"
        onClick={pick}
        onKeyDown={onKeyDown}
        onPointerDown={onPointerDown}
      >
        <Drawing label="The world from above, with north at the top">
          {(size) => layers(mapFrame(size, camera.centre, camera.radius))}
        </Drawing>
      </div>
      {camera.radius < WHOLE_MAP.radius / 2 && <Locator world={world} camera={camera} />}
      <div class="atlas-zoom screen-only">
        <p>
          <span class="with-mouse">Drag to move. Ctrl or ⌘ and scroll to zoom.</span>
          <span class="with-touch">Two fingers move and zoom.</span>
        </p>
        <Button label="Zoom in" disabled={camera.radius < LEAST_RADIUS * 1.01} onClick={() => zoomBy(2)}>
          +
        </Button>
        <Button label="Zoom out" disabled={isWhole} onClick={() => zoomBy(0.5)}>
          −
        </Button>
        <Button onClick={() => show(WHOLE_MAP)}>Whole map</Button>
      </div>
    </div>
  );
}
