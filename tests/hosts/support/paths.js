// Compares what a consumer makes of a path with the curve itself, as the JavaScript runtime has it.
import fs from 'node:fs';
import path from 'node:path';
import { Motion } from '../../../runtime/js/swoop.js';
import { assertNear, exportProject, projects, root, writeProject } from './swoop.js';

const PATH_TOLERANCE = 0.25;

const reference = JSON.parse(fs.readFileSync(path.join(root, 'tests/data/paths.json')));

/** The usual projects, and one with cusps, loops, stacked nodes and very long segments. */
export const pathProjects = [...projects, {
  name: 'the reference paths',
  file: writeProject({
    paths: [
      ...reference.paths.map(({ name, closed, nodes }) => ({ name, closed, nodes })),
      { name: 'long line', nodes: [{ x: 0, y: 0 }, { x: 5000, y: 0 }] },
      { name: 'long bend', nodes: [{ x: 0, y: 0, out: [3000, 0] }, { x: 1000, y: 1500, in: [-3000, 0] }] },
    ],
  }),
}];

/** The project's paths that have any length. */
export function truePaths(project) {
  const { file } = exportProject(project, 'json', 'motion.json', ['--tolerance', 0.001]);
  return new Motion(fs.readFileSync(file, 'utf8')).paths.filter(({ length }) => length > 0);
}

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function distanceToEdge(point, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy) || 0));
  return distance(point, { x: a.x + along * dx, y: a.y + along * dy });
}

/**
 * Walks along the curve and the polyline `points` together, so both must cover the same ground in the same order.
 * Returns the widest gap between them.
 */
export function assertFollows(points, curve, what) {
  let edge = 1;
  let widest = Math.max(distance(points[0], curve.point(0)), distance(points.at(-1), curve.point(curve.length)));
  const steps = Math.ceil(curve.length * 2);
  for (let step = 0; step <= steps; step++) {
    const point = curve.point((curve.length * step) / steps);
    const gap = (index) => (index < points.length ? distanceToEdge(point, points[index - 1], points[index]) : Infinity);
    while (edge < points.length && (gap(edge) > PATH_TOLERANCE || gap(edge + 1) < gap(edge) - 0.02)) edge++;
    widest = Math.max(widest, gap(edge));
  }
  const stride = Math.ceil(points.length / 300);
  for (const point of points.filter((_, i) => i % stride === 0)) {
    widest = Math.max(widest, distance(point, curve.point(curve.nearest(point.x, point.y))));
  }
  assertNear(widest, 0, PATH_TOLERANCE, `${what}: ${curve.name}`);
  return widest;
}
