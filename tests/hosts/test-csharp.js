// The C# runtime's own checks, and its Unity package against stand-ins for Unity.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { buildCSharp } from './support/dotnet.js';
import { runtime } from './support/runtimes.js';
import { exportProject, level, root, scratch, writeProject } from './support/swoop.js';

const folder = scratch(), held = (value) => [{ time: 0, value }];
fs.copyFileSync(path.join(root, 'data/examples/art/raider.svg'), path.join(folder, 'raider.svg'));
fs.copyFileSync(path.join(root, 'tests/data/version-1.swoopm'), path.join(folder, 'version-1.swoopm'));

// The line is 300 px long, at 3 across for 4 down. The walker slows down in the second motion.
for (const [stem, speed] of [['before', 150], ['after', 100]]) {
  const project = writeProject({
    paths: [{ name: 'line', nodes: [{ x: 10, y: 10 }, { x: 190, y: 250 }] }],
    actors: [
      {
        name: 'walker', path: 'line', speed, spawn: true, copies: { count: 2, interval: 0.5 }, data: { side: 'left' },
        events: [{ name: 'hello', time: 0.25 }], tracks: { opacity: held(0.5) },
      },
      { name: 'flipper', path: 'line', speed: 100, repeat: 'ping-pong', orient: 'flip' },
      { name: 'lens', tracks: { zoom: held(4) } },
      { name: 'raider', look: { file: 'raider.svg', grid: { columns: 3 }, fps: 2.5 }, tracks: { z: held(-3) } },
    ],
  }, folder);
  exportProject(project, 'json', path.join(folder, `${stem}.json`));
  exportProject(project, 'binary', path.join(folder, `${stem}.swoopm`));
}
// The boss goes east at 100 px/s, and flees south from where it is. The turret rides 50 px above it, and shoots after 1 s.
exportProject(writeProject({
  paths: [{ name: 'east', nodes: [{ x: 0, y: 0 }, { x: 200, y: 0 }] }, { name: 'south', nodes: [{ x: 0, y: 0 }, { x: 0, y: 100 }] }],
  actors: [
    { name: 'Hero', x: 900, y: -50, live: true },
    {
      name: 'Boss', path: 'east', speed: 100, orient: 'none', tracks: { opacity: held(0.5) },
      moves: [{ name: 'Flee', path: 'south', speed: 100, on_call: true, from_here: true }],
    },
    {
      name: 'Turret', x: 0, y: -50, parent: { actor: 'Boss' }, aim: { actor: 'Hero' },
      events: [{ name: 'fire', time: 1, emit: { actor: 'Shot' } }],
    },
    { name: 'Shot', path: 'east', speed: 100, template: true, hit_radius: 5 },
    { name: 'Lamp', tracks: { tint_green: held(0), tint_blue: held(0) } },
    { name: 'Idler', path: 'east', speed: 100, holds: [{ time: 1, duration: 2 }] },
  ],
}, folder), 'binary', path.join(folder, 'fight.swoopm'));
exportProject(level, 'binary', path.join(folder, 'level.swoopm'));

const runCheck = buildCSharp(path.join(root, 'tests/hosts/csharp/Checks/Checks.csproj'));
for (const name of runCheck([], folder).stdout.trim().split('\n')) test(name, () => runCheck([name], folder));

const read = (name) => fs.readFileSync(runtime(`csharp/${name}`), 'utf8');
const entries = fs.readdirSync(runtime('csharp'), { recursive: true });

test('each file and folder of the Unity package has a .meta file, with a GUID of its own', () => {
  const metas = entries.filter((name) => name.endsWith('.meta'));
  assert.deepEqual(metas.toSorted(), entries.filter((name) => !metas.includes(name)).map((name) => `${name}.meta`).sort());
  const guids = Object.fromEntries(metas.map((name) => [name, read(name).match(/^fileFormatVersion: 2\nguid: ([\da-f]{32})\n/)[1]]));
  assert.equal(new Set(Object.values(guids)).size, metas.length);
  // Games' scenes and imported files refer to these.
  assert.equal(guids['Unity/SwoopFollower.cs.meta'], '1d4cebccb72045cd8985cffac1307b5e');
  assert.equal(guids['Unity/SwoopMotionAsset.cs.meta'], 'b0ae9a4336a44e88b85c00c97f48e9a8');
  assert.equal(guids['Unity/Editor/SwoopImporter.cs.meta'], '620bacdf94b34be6bcac4477ecf7bab5');
});

test('the Unity package has a name that Unity takes, and keeps its importer out of games', () => {
  assert.match(JSON.parse(read('package.json')).name, /^(?!.*unity)[a-z]+(\.[a-z\d_-]+){2,}$/);
  const [game, editor] = ['Swoop.asmdef', 'Unity/Editor/Swoop.Editor.asmdef'].map((name) => JSON.parse(read(name)));
  assert.deepEqual([editor.references, editor.includePlatforms], [[game.name], ['Editor']]);
  assert.equal(read('LICENSE.md'), fs.readFileSync(runtime('LICENSE'), 'utf8'));
});

test('nothing in the C# runtime uses reflection, which IL2CPP may strip', () => {
  for (const name of entries.filter((entry) => entry.endsWith('.cs'))) {
    assert.doesNotMatch(read(name), /System\.(Reflection|Runtime\.Serialization|Xml|Linq\.Expressions)|\b(Activator|GetType|typeof|dynamic)\b/, name);
  }
});
