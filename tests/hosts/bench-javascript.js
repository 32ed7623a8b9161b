// The JavaScript runtime beside its peers: the error, time and garbage of one point on the `flight` path at scattered
// distances. Each library has its default settings, and reuses an output object if it can.
// `./dev bench javascript` runs it.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Motion, PathPoint } from '../../runtime/js/swoop.js';
import { bytesPerCall } from './support/garbage.js';
import { exportProject, root, run, writeProject } from './support/swoop.js';

const require = createRequire(import.meta.url);
const flight = JSON.parse(fs.readFileSync(path.join(root, 'tests/data/paths.json'))).paths.find((p) => p.name === 'flight');
const handle = (node, side) => [node.x + (node[side]?.[0] ?? 0), node.y + (node[side]?.[1] ?? 0)];
const cubics = flight.nodes.slice(1).map((to, i) => {
  const from = flight.nodes[i];
  return [[from.x, from.y], handle(from, 'out'), handle(to, 'in'), [to.x, to.y]];
});

// Each gives a function from a fraction of the length to a point.
const libraries = {
  async Swoop() {
    const project = writeProject({ paths: [{ name: 'flight', nodes: flight.nodes }] });
    const route = new Motion(fs.readFileSync(exportProject(project, 'json', 'm.json').file, 'utf8')).path('flight');
    const out = new PathPoint();
    return (fraction) => route.point(fraction * route.length, null, out);
  },
  async GSAP() {
    const { cacheRawPathMeasurements, getPositionOnPath } = await import('gsap/dist/MotionPathPlugin.js')
      .then((module) => module.default.MotionPathPlugin);
    const raw = cacheRawPathMeasurements([[...cubics[0][0], ...cubics.flatMap((cubic) => cubic.slice(1).flat())]]);
    const out = { x: 0, y: 0 };
    return (fraction) => getPositionOnPath(raw, fraction, false, out);
  },
  async Phaser() {
    const [Path, Vector2] = ['curves/path/Path', 'math/Vector2'].map((name) => require(`./node_modules/phaser/src/${name}.js`));
    const route = new Path(...cubics[0][0]), out = new Vector2();
    for (const [, a, b, end] of cubics) route.cubicBezierTo(...end, ...a, ...b);
    return (fraction) => route.getPoint(fraction, out);
  },
  async 'three.js'() {
    const { CubicBezierCurve, CurvePath, Vector2 } = await import('three');
    const route = new CurvePath(), out = new Vector2();
    for (const cubic of cubics) route.add(new CubicBezierCurve(...cubic.map((point) => new Vector2(...point))));
    return (fraction) => route.getPoint(fraction, out);
  },
};

async function measure(name) {
  const pointAt = await libraries[name](), count = 100_000, sum = new Float64Array(1);
  const error = Math.max(...flight.points.map(([x, y], j) => {
    const point = pointAt((j + 0.5) / flight.points.length);
    return Math.hypot(point.x - x, point.y - y);
  }));
  let seed = 1, ns = Infinity;
  const fractions = Float64Array.from({ length: count }, () => (seed = seed * 48271 % 2147483647) / 2147483647);
  const sweep = (calls, first = 0) => {
    for (let i = first; i < first + calls; i++) {
      const point = pointAt(fractions[i]);
      sum[0] += point.x + point.y;
    }
  };
  // The best of many short rounds, so that some run without being interrupted.
  for (let round = 0, calls = 4000; round < 1000; round++) {
    const start = process.hrtime.bigint();
    sweep(calls, round * calls % count);
    ns = Math.min(ns, Number(process.hrtime.bigint() - start) / calls);
  }
  return { name, error, ns, bytes: bytesPerCall(sweep) };
}

// A process each, so that one library's calls do not shape how the engine compiles the next's.
if (process.argv[2]) {
  console.log(JSON.stringify(await measure(process.argv[2])));
} else {
  const rows = Object.keys(libraries).map((name) => JSON.parse(run(process.execPath, [fileURLToPath(import.meta.url), name]).stdout));
  console.log('| Library | Error (px) | ns | Time ÷ Swoop’s | Garbage (bytes) |\n|---|---|---|---|---|');
  for (const { name, error, ns, bytes } of rows) {
    console.log(`| ${name} | ${error.toPrecision(2)} | ${ns.toFixed(1)} | ${(ns / rows[0].ns).toFixed(1)} | ${bytes.toFixed(0)} |`);
  }
}
