// Prints the tables of "In Godot" in docs/performance.md. Arguments pick among them: playing, particles and loading.
import fs from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { buildNative, copyAddon, pluginSettings, writeScene } from '../../hosts/support/godot-addon.js';
import { exportGame, importProject, makeProject, runGodot4 } from '../../hosts/support/godot4.js';
import { exportProject, root, scratch, writeProject } from '../../hosts/support/swoop.js';

const example = (name) => path.join(root, 'data/examples', name);
const { nodes, length } = JSON.parse(fs.readFileSync(path.join(root, 'tests/data/paths.json'))).paths.find(({ name }) => name === 'flight');

/** 1,000 copies, spread along the path and all under way. */
function writeSwarm() {
  const folder = scratch(), lap = length / 200;
  const plain = { name: 'Plain', path: 'flight', repeat: 'loop', start: -lap, copies: { count: 1000, interval: lap / 1000 } };
  fs.copyFileSync(example('art/raider.svg'), path.join(folder, 'raider.svg'));
  return writeProject({
    paths: [{ name: 'flight', nodes }],
    actors: [plain, {
      ...plain, name: 'Busy', wiggle: { amount: 4 }, events: [{ name: 'fire', every: 1000 }],
      look: { kind: 'sprite', file: 'raider.svg', grid: { columns: 3 }, fps: 15 },
    }],
  }, folder);
}

function writeLong() {
  const paths = Array.from({ length: 20 }, (_, i) => ({ name: `flight ${i}`, nodes }));
  return writeProject({ paths, actors: paths.map(({ name }) => ({ name, path: name, events: [{ name: 'fire', every: 1000 }] })) });
}

/** 100,000 alive, from 200 rings of 100 a second. */
function writeShower(jitter) {
  const emit = { actor: 'Bullet', count: 100, arc: 360, volleys: 20, interval: 0.005, spin: 7, life: 5, jitter };
  return writeProject({
    paths: [{ name: 'line', nodes: [{ x: 0, y: 0 }, { x: 800, y: 0 }] }],
    actors: [
      { name: 'Gun', x: 320, y: 240, events: [{ name: 'fire', every_seconds: 0.1, emit }] },
      { name: 'Bullet', path: 'line', speed: 100, template: true, hit_radius: 3 },
    ],
  });
}

const loads = [
  ['long', writeLong(), '20 actors on paths of their own'],
  ['swarm', writeSwarm(), 'The 2,000 copies above'],
  ['patrol', example('patrol.swoop'), '`patrol.swoop`'],
  ['wave', example('wave.swoop'), '`wave.swoop`'],
];
const folder = makeProject(`[application]\nrun/main_scene="res://bench.tscn"\n${pluginSettings}`);
copyAddon(folder);
buildNative(folder);
fs.copyFileSync(new URL('bench.gd', import.meta.url), path.join(folder, 'bench.gd'));
writeScene(path.join(folder, 'bench.tscn'), 'bench.gd');
for (const [stem, project] of loads) {
  exportProject(project, 'binary', path.join(folder, `${stem}.swoopm`));
  exportProject(project, 'json', path.join(folder, `${stem}.json`));
}
exportProject(writeShower(), 'binary', path.join(folder, 'rings.swoopm'));
exportProject(writeShower({ angle: 10, speed: 0.5 }), 'binary', path.join(folder, 'sparks.swoopm'));
importProject(folder);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ['playing', 'particles', 'loading'];
const { stdout } = runGodot4(folder, ['--fixed-fps', '60', '--', ...wanted], { program: exportGame(folder) });
const results = JSON.parse(stdout.match(/^\{.*/m)[0]);

const median = (title) => results[title].toSorted((a, b) => a - b)[results[title].length >> 1];
const cost = (title) => median(title) - median('nothing');

function printTable(...rows) {
  const [head, ...body] = rows.map((row) => `| ${row.join(' | ')} |\n`);
  console.log(`${head}${'|---'.repeat(rows[0].length)}|\n${body.join('')}`);
}

console.log(`On ${cpus()[0].model.trim()}, with Godot ${stdout.match(/v(\d+(\.\d+)+)/)[1]}:\n`);
if (wanted.includes('playing')) printTable(['1,000 copies', 'ms a frame', 'Cost against PathFollow2D', 'Target'], ...[
  ['PathFollow2D', 'peer', ''],
  ['SwoopFollower', 'followers', '8×'],
  ['SwoopCrowd', 'crowd', '2×'],
  ['SwoopCrowd with the native library', 'native crowd', '0.33×'],
  ['SwoopFollower, busy', 'busy followers', ''],
  ['SwoopFollower, busy but paused', 'paused followers', '0×'],
  ['SwoopCrowd, busy', 'busy crowd', ''],
  ['SwoopCrowd, busy, with the native library', 'busy native crowd', ''],
].map(([name, title, target]) => [name, Math.abs(cost(title) / 1000).toFixed(3), `${Math.abs(cost(title) / cost('peer')).toFixed(2)}×`, target]));
if (wanted.includes('particles')) printTable(['100,000 particles', 'ms a frame', 'Cost against CPUParticles2D', 'Target'], ...[
  ['CPUParticles2D', 'peer particles', ''],
  ['SwoopParticles with the native library', 'native rings', '1×'],
  ['The same, with a target to hit', 'native rings with a target', ''],
  ['The same, each at a speed of its own', 'native sparks', ''],
  ['SwoopParticles in GDScript', 'rings', ''],
].map(([name, title, target]) => [name, (median(title) / 1e6).toFixed(2), `${(median(title) / median('peer particles')).toFixed(2)}×`, target]));
if (wanted.includes('loading')) printTable(['Loading', 'JSON (kB)', '`JSON.parse` (ms)', 'Cost of the JSON motion', 'Cost of the binary one'], ...loads.map(([stem, , name]) => [
  name,
  (fs.statSync(path.join(folder, `${stem}.json`)).size / 1000).toFixed(0),
  (median(`${stem} parse`) / 1e6).toFixed(2),
  ...['json', 'binary'].map((format) => `${(median(`${stem} ${format}`) / median(`${stem} parse`)).toFixed(1)}×`),
]));
