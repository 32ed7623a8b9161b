// What is particular to each runtime: its quick start in the manual, its package, and its engine's component.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { scenes } from './conformance/scenes.js';
import { dotnet } from './support/dotnet.js';
import { copyAddon, pluginSettings } from './support/godot-addon.js';
import { importProject, makeProject, runGodot4 } from './support/godot4.js';
import { packagePath } from './support/packages.js';
import { filesIn, runLove, runtime } from './support/runtimes.js';
import { assertNear, cli, events, exportProject, root, run, samples, scratch, writeProject } from './support/swoop.js';

const fixture = (name) => path.join(root, 'tests/hosts/runtimes', name);
const tsc = (args, cwd) => run(packagePath('typescript/bin/tsc'), args, { cwd });
const read = (file) => fs.readFileSync(file, 'utf8');

/** Does the export that a page's quick start asks for, and saves its program as `name`. Returns the folder. */
function copyQuickStart(page, language, name, ending = '') {
  const text = read(path.join(root, 'docs', page)).split('## Quick start')[1], folder = scratch();
  const program = text.match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's'))[1];
  assert.ok(program.split('\n').filter((line) => /\w/.test(line)).length <= 15);
  cli(text.match(/^swoop-cli (.*)/m)[1].split(' ').map((word) => word.replace(/^SWOOP/, root)), { cwd: folder });
  fs.writeFileSync(path.join(folder, name), program + ending);
  return folder;
}

/** Each quick start plays the guard for 3.5 s. */
function checkPatrol({ stdout }) {
  const project = path.join(root, 'data/examples/patrol.swoop');
  const lines = stdout.split('\n').map((line) => line.split(/\s+/)), steps = lines.filter(([word]) => word === 'step');
  const wanted = events(project, ['--until', 3.5]), [pose] = samples(project, ['--time', 3.5, '--actor', 'Guard']);
  assert.ok(wanted.length > 0);
  assert.equal(steps.length, wanted.length, stdout);
  wanted.forEach((event, i) => assertNear(+steps[i][1], event.time, 1e-5, 'time'));
  const [, x, y] = lines.find(([word]) => word === 'at');
  assertNear(Math.hypot(x - pose.x, y - pose.y), 0, 0.001, 'position');
}

test('the C quick start runs', () => {
  const folder = copyQuickStart('c-runtime.md', 'c', 'main.c');
  run('cc', ['-std=c99', '-Wall', '-Werror', `-I${runtime('c')}`, 'main.c', runtime('c/swoop.c'), '-lm'], { cwd: folder });
  checkPatrol(run('./a.out', [], { cwd: folder }));
});

test('the JavaScript quick start runs from the packed module, whose types catch a mistake', () => {
  const folder = copyQuickStart('javascript-runtime.md', 'js', 'main.mjs');
  const npm = (args) => run('npm', [...args, '--offline', '--no-audit', '--cache', path.join(folder, 'cache')], { cwd: folder });
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  npm(['install', `./${npm(['pack', runtime('js')]).stdout.trim()}`]);
  checkPatrol(run(process.execPath, ['main.mjs'], { cwd: folder }));
  assert.deepEqual(fs.readdirSync(path.join(folder, 'node_modules/swoop-motion')).sort(),
    ['LICENSE', 'package.json', 'swoop-phaser.d.ts', 'swoop-phaser.js', 'swoop.d.ts', 'swoop.js']);
  run(process.execPath, ['--input-type=module', '-e', 'import { playMotion } from "swoop-motion/phaser"'], { cwd: folder });
  fs.writeFileSync(path.join(folder, 'use.mts'), `import { Motion, type Placement } from 'swoop-motion';
    const placement: Placement = { anchor: 'first-point' };
    export const x: number = new Motion('').actor('a').pose(0, 0, placement).x;
    // @ts-expect-error
    new Motion('').actor('a').pose('0');`);
  tsc(['--noEmit', '--strict', '--skipDefaultLibCheck', '--module', 'nodenext', '--lib', 'es2022', 'use.mts'], folder);
});

test('the shipped declarations are those of the source', () => {
  const folder = scratch();
  tsc(['--project', fixture('declarations.json'), '--outDir', folder], root);
  for (const name of ['swoop.d.ts', 'swoop-phaser.d.ts']) assert.equal(read(path.join(folder, name)), read(runtime(`js/${name}`)));
});

test('sampling in JavaScript makes no garbage', () => {
  // On one thread, the engine compiles at the same moments in every run.
  const { stdout } = run(process.execPath, ['--single-threaded', '--min-semi-space-size=16', fixture('garbage.js'), path.join(root, 'tests/data/version-1.json')]);
  const bytes = JSON.parse(stdout);
  assert.ok(bytes.pop() > 100, 'a new Pose should be seen');
  assert.deepEqual(bytes.map(Math.floor), [0, 0, 0, 0, 0, 0, 0]);
});

test('every pose, every particle and hits in JavaScript make no garbage', () => {
  const motions = ['a swaying formation', 'turrets on a boss', 'spirals and aimed bursts', 'fireworks and dust']
    .map((name) => exportProject(scenes[name](), 'json', 'scene.json').file);
  const bytes = JSON.parse(run(process.execPath, ['--single-threaded', '--min-semi-space-size=16', fixture('scene-garbage.js'), ...motions]).stdout);
  assert.ok(bytes.pop() > 100, 'new poses should be seen');
  assert.deepEqual(bytes.map(Math.trunc).map(Math.abs), [0, 0, 0]);
});

test('the LÖVE quick start runs', () => {
  const folder = copyQuickStart('lua-runtime.md', 'lua', 'main.lua', `
    function love.run()
      for _ = 1, 210 do love.update(1 / 60) end
      love.draw()
      print("at", love.graphics.transformPoint(0, 0))
      return function() return 0 end
    end`);
  fs.copyFileSync(runtime('lua/swoop.lua'), path.join(folder, 'swoop.lua'));
  checkPatrol(runLove(folder, { ALSOFT_DRIVERS: 'null' }));
});

test('the manual\'s script for Defold draws a pose on a mock of the engine', () => {
  const folder = scratch(), ramp = (...values) => values.map((value, time) => ({ time, value }));
  fs.writeFileSync(path.join(folder, 'guard.script'), read(path.join(root, 'docs/lua-runtime.md')).match(/## In Defold.*?```lua\n(.*?)```/s)[1]);
  fs.copyFileSync(runtime('lua/swoop.lua'), path.join(folder, 'swoop.lua'));
  fs.mkdirSync(path.join(folder, 'main'));
  exportProject(writeProject({
    stage: { width: 640, height: 480 },
    paths: [{ name: 'line', nodes: [{ x: 0, y: 0 }, { x: 240, y: 320 }] }],
    actors: [{
      name: 'Guard', path: 'line', speed: 100, spawn: true, events: [{ name: 'step', time: 1.5 }],
      tracks: { scale_x: ramp(1, 2, -3, 0, 1), scale_y: ramp(1, -0.5, 1), opacity: ramp(1, 0.25) },
    }],
  }), 'lua', path.join(folder, 'main/patrol.lua'));
  assert.deepEqual(run('lua5.1', [fixture('defold.lua')], { cwd: folder }).stdout.trim().split('\n'), [
    'at 60 400 0.5, angle -53.13, scale 2.00 0.50, flips false true, alpha 0.25, shown true',
    'step\t1.5',
    'at 120 320 0.5, angle -53.13, scale 3.00 1.00, flips true false, alpha 0.25, shown true',
    'at 180 240 0.5, angle -53.13, scale 0.00 1.00, flips false false, alpha 0.25, shown true',
    'at 240 160 0.5, angle -53.13, scale 1.00 1.00, flips false false, alpha 0.25, shown true',
    'at 240 160 0.5, angle -53.13, scale 1.00 1.00, flips false false, alpha 0.25, shown false',
  ]);
});

test('the Godot quick start runs, and so does the rest of that page', () => {
  const folder = makeProject(pluginSettings, copyQuickStart('godot-runtime.md', 'gdscript', 'guard.gd'));
  const [, stage, crowd, ...more] = [...read(path.join(root, 'docs/godot-runtime.md')).matchAll(/^```gdscript\n(.*?)^```/gms)];
  const wave = path.join(root, 'data/examples/wave.swoop');
  assert.deepEqual(more, []);
  fs.writeFileSync(path.join(folder, 'stage.gd'), stage[1]);
  fs.writeFileSync(path.join(folder, 'crowd.gd'), crowd[1]);
  fs.copyFileSync(fixture('manual.gd'), path.join(folder, 'main.gd'));
  fs.copyFileSync(path.join(root, 'tests/data/raid/raider.tscn'), path.join(folder, 'raider.tscn'));
  exportProject(wave, 'binary', path.join(folder, 'wave.swoopm'));
  copyAddon(folder);
  importProject(folder);
  const result = runGodot4(folder, ['--fixed-fps', '60', '--script', 'main.gd']);
  checkPatrol(result);
  const shots = [...result.stdout.matchAll(/^plasma from \((.*), (.*)\)$/gm)], wanted = events(wave, ['--until', 3.5]);
  const [pose] = samples(wave, ['--time', wanted[0].time, '--actor', 'Raider']);
  assert.equal(shots.length, wanted.length);
  assertNear(Math.hypot(shots[0][1] - pose.x, shots[0][2] - pose.y), 0, 0.001, 'the first shot');
  assert.match(result.stdout, /^hits \[true, false\]$/m);
});

test('the C# quick start runs', () => {
  const folder = copyQuickStart('csharp-runtime.md', 'csharp', 'Program.cs'), game = path.join(folder, 'game');
  dotnet(['new', 'console', '--no-restore', '--output', game], folder);
  for (const file of [...filesIn(runtime('csharp'), '.cs'), ...filesIn(folder, '.cs'), ...filesIn(folder, '.json')]) {
    fs.copyFileSync(file, path.join(game, path.basename(file)));
  }
  checkPatrol(dotnet(['run', '--property:TreatWarningsAsErrors=true', '--property:RunAnalyzers=false'], game));
});

test('data nested deeper than Lua can compile is refused by name, and a null is a warning', () => {
  const nested = (depth) => writeProject({ actors: [{ name: 'deep', data: JSON.parse(`${'['.repeat(depth)}null${']'.repeat(depth)}`) }] });
  const { file, warnings } = exportProject(nested(30), 'lua', 'deep.lua');
  assert.match(warnings, /cannot hold null.*“deep”/);
  run('lua5.1', [file]);
  assert.match(cli(['export', nested(250), '-f', 'lua', '-o', file], { status: 1 }).stderr, /“deep” is nested too deeply/);
});
