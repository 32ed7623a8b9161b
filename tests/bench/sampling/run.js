// Prints the tables of "Sampling at constant speed" and "Parents" in docs/performance.md.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packagePath } from '../../hosts/support/packages.js';
import { measureBrowserPeers, worstError } from './browser-peers.js';
import { measureLuaAndCSharp } from './other-languages.js';
import { measureScenes, parentScenes } from './scenes.js';

const [native, cli, folder] = process.argv.slice(2);
const run = (program, ...args) => execFileSync(program, args, { maxBuffer: Infinity, cwd: folder, stdio: 'pipe' });
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const flight = readJson(beside('../../data/paths.json')).paths.find((path) => path.name === 'flight');

function save(name, value) {
  writeFileSync(join(folder, name), JSON.stringify(value));
  return join(folder, name);
}

const saveProject = (name, nodes, actors = [{ name: 'ship', path: 'flight' }]) =>
  save(name, { swoop: 1, paths: [{ name: 'flight', nodes }], actors });
const compile = (project, format, tolerance) => run(cli, 'export', project, '-f', format, '--tolerance', tolerance, '-o', '-');

/** Writes a project and its motion in each format, and returns the JSON one. */
function saveMotion(name, project, tolerance) {
  const file = save(`${name}.swoop`, { swoop: 1, ...project });
  writeFileSync(join(folder, `${name}.swoopm`), compile(file, 'binary', tolerance));
  writeFileSync(join(folder, `${name}.lua`), compile(file, 'lua', tolerance));
  return JSON.parse(compile(file, 'json', tolerance));
}

// The path end to end `count` times, there and back, so that its coordinates stay as they are.
function repeat(nodes, count) {
  const back = nodes.map((node) => ({ ...node, in: node.out, out: node.in })).reverse(), all = [{ ...nodes[0] }];
  for (let i = 0; i < count; i++) {
    const [first, ...rest] = structuredClone(i % 2 ? back : nodes);
    all.at(-1).out = first.out;
    all.push(...rest);
  }
  return all;
}

function measureGodot(samples) {
  save('work.json', { nodes: flight.nodes, fractions: samples.map(([distance]) => distance / flight.length) });
  writeFileSync(join(folder, 'project.godot'), '');
  const printed = run('godot3-server', '--path', folder, '-s', beside('godot_peer.gd')).toString();
  const { x, y } = JSON.parse(printed.slice(printed.indexOf('{')));
  return worstError(samples, x, y);
}

function printTable(...rows) {
  const [head, ...body] = rows.map((row) => `| ${row.join(' | ')} |\n`);
  console.log(`${head}${'|---'.repeat(rows[0].length)}|\n${body.join('')}`);
}

const project = saveProject('flight.swoop', flight.nodes);
const onFlight = (more) => ({ paths: [{ name: 'flight', nodes: flight.nodes }], actors: [{ name: 'ship', path: 'flight', ...more }] });
const motion = saveMotion('flight', onFlight(), '0.001');
saveMotion('crowd', onFlight({ copies: { count: 10000, interval: 0.006 } }), '0.001');
writeFileSync(join(folder, 'long.swoopm'), compile(saveProject('long.swoop', repeat(flight.nodes, 100)), 'binary', '0.001'));
const scenes = Object.fromEntries(Object.entries(parentScenes).map(([name, scene]) => [name, saveMotion(name, scene, '0.01')]));
const c = JSON.parse(run(native));
const cubics = flight.nodes.slice(1).map((to, i) => {
  const from = flight.nodes[i], [outX, outY] = from.out ?? [0, 0], [inX, inY] = to.in ?? [0, 0];
  return [from.x, from.y, from.x + outX, from.y + outY, to.x + inX, to.y + inY, to.x, to.y];
});
const js = await measureBrowserPeers(motion, cubics, c.samples, flight.length);
const others = measureLuaAndCSharp(folder, c.samples, compile(project, 'csv', '0.001').toString());

const times = (ratio) => `${ratio.toFixed(1)}×`, pixels = (error) => error.toPrecision(2);
const row = (name, { error, ns }, peer) => [name, pixels(error), ns.toFixed(1), times(peer / ns)];
const version = (name) => readJson(packagePath(`${name}/package.json`)).version;
const lib2geom = `lib2geom ${run('pkg-config', '--modversion', '2geom').toString().trim()}`;
const fastest = Math.min(js.gsap.ns, js.phaser.ns, js.three.ns);
const jsRow = (name, trial) => [...row(name, trial, fastest), trial.garbage.toFixed(0)];

console.log(`On ${cpus()[0].model.trim()}, with Node.js ${process.versions.node}:\n`);
printTable(['C and C++, at random', 'Worst error (px)', 'ns a point', 'Speed against lib2geom'],
  row(lib2geom, c.lib2geom, c.lib2geom.ns),
  row('Swoop `path_position`', c.position, c.lib2geom.ns),
  row('Swoop `path_point`, with the direction', c.point, c.lib2geom.ns),
  row('Swoop `path_points`', c.points, c.lib2geom.ns),
  row('Swoop `path_points`, with directions', c.directions, c.lib2geom.ns),
  row('Swoop `copy_points`, by time', c.times, c.lib2geom.ns),
  row('Swoop `pose`, every field', c.pose, c.lib2geom.ns),
  row('Swoop `player_poses`, of 10,000 copies', c.crowd, c.lib2geom.ns),
  ['Godot 3 `Curve2D`', pixels(measureGodot(c.samples)), 'not timed', '']);
printTable(['In golden-ratio steps', 'Worst error (px)', 'ns a point', 'Speed against lib2geom'],
  row(lib2geom, c.steppedLib2geom, c.steppedLib2geom.ns),
  row('Swoop `path_position`', c.steppedPosition, c.steppedLib2geom.ns),
  row('Swoop `path_point`, with the direction', c.steppedPoint, c.steppedLib2geom.ns),
  row('Swoop `path_points`', c.steppedPoints, c.steppedLib2geom.ns));
printTable(['JavaScript', 'Worst error (px)', 'ns a point', 'Speed against the fastest peer', 'Garbage (bytes a point)'],
  jsRow(`GSAP ${version('gsap')} MotionPath`, js.gsap),
  jsRow(`Phaser ${version('phaser')}`, js.phaser),
  jsRow(`three.js ${version('three')}`, js.three),
  jsRow('Swoop `point`, with the direction', js.swoop));
printTable(['Lua and C#', 'Worst error (px)', 'ns a point', 'Cost against the table'],
  ...Object.entries(others).flatMap(([language, { table, point, pose }]) =>
    [['a lookup table', table], ['Swoop `point`, with the direction', point], ['Swoop `pose`, every field', pose]]
      .map(([name, { error, ns }]) => [`${language}: ${name}`, pixels(error), ns.toFixed(1), times(ns / table.ns)])));
printTable(['1,000 poses at once', 'ns a pose, with no parents', 'With parents', 'Ratio'],
  ...Object.entries({ C: c, JavaScript: measureScenes(scenes), ...others })
    .map(([language, { free, riding }]) => [language, free.ns.toFixed(0), riding.ns.toFixed(0), times(riding.ns / free.ns)]));
printTable(['Building', 'ms', 'Speed against lib2geom'],
  ...[[lib2geom, c.lib2geomBuild], ['Swoop, with the direction', c.build]]
    .map(([name, { ns }]) => [name, (ns / 1e6).toFixed(2), times(c.lib2geomBuild.ns / ns)]));
printTable(['2,000 segments', 'Worst error (px)', 'ns a point', 'Cost against 20 segments'],
  ...[[lib2geom, c.longLib2geom, c.lib2geom], ['Swoop `path_position`', c.longPosition, c.position],
    ['Swoop `path_point`, with the direction', c.longPoint, c.point], ['Swoop `path_points`', c.longPoints, c.points]]
    .map(([name, long, short]) => [name, pixels(long.error), long.ns.toFixed(1), times(long.ns / short.ns)]));
