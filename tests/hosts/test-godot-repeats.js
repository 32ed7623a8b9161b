// Godot 4 scenes whose actors repeat: for ever, exactly, and at the word of the AnimationPlayer.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { glowingProject, loadFlight, related } from './animations/scenes.js';
import { compareEvents, compareFrames, comparePose } from './support/godot-comparing.js';
import { playScene } from './support/godot-scene.js';
import { exportGame, makeProject, runGodot4 } from './support/godot4.js';
import { assertNear, events, exportProject, projects, samples, scratch, writeProject } from './support/swoop.js';

const FPS = 60;
const road = { name: 'road', nodes: [{ x: 0, y: 0 }, { x: 400, y: 0 }, { x: 400, y: 300 }] };
const ring = { ...road, name: 'ring', closed: true };
const range = (count, value) => Array.from({ length: count }, (_, i) => value(i));
const ramp = (from, to, time) => [{ time: 0, value: from }, { time, value: to, ease: 'sine-in-out' }];
const swing = (from, to, time) => ({ repeat: 'ping-pong', keys: ramp(from, to, time) });

/** Times up to `until`, on no frame and in no order. */
const scatter = (count, until) => range(count, (i) => Number((((i + 1) * 0.6180339887) % 1 * until).toFixed(6)));

const seekTo = (times) => times.flatMap((time) => [['seek', time, true], ['read']]);

/** Plays from the start, and looks at it after each of `counts` frames. */
const watch = (counts) => counts.flatMap((count) => [['wait', count], ['read']]);

/** Eight frames of different colours, two for each direction. */
function writeWalker(folder) {
  const rects = range(8, (i) => `<rect x="${10 * i}" width="10" height="10" fill="#${i}0${i}000"/>`);
  fs.writeFileSync(path.join(folder, 'walker.svg'), `<svg xmlns="http://www.w3.org/2000/svg" width="80" height="10">${rects.join('')}</svg>`);
  const clips = ['right', 'down', 'left', 'up'].map((way, i) => ({ name: `walk_${way}`, from: 2 * i, to: 2 * i + 1, fps: 7 }));
  return { file: 'walker.svg', grid: { columns: 8 }, clips };
}

/** Periods that never meet, in each property that has several curves. */
function mixedProject() {
  const folder = scratch();
  return writeProject({
    stage: { duration: 3.01 },
    paths: [road, ring],
    actors: [
      {
        name: 'bobber', path: 'ring', speed: 310, repeat: 'loop', start: -0.7, wiggle: { amount: 5, frequency: 0.7 },
        tracks: { x: swing(0, 30, 0.37), y: swing(-9, 9, 1.13), rotation: swing(-20, 20, 0.71), z: swing(-2, 2, 0.9) },
        copies: { count: 2, interval: 0.33, offset: [5, 7], mirror: 250 },
        events: [{ name: 'lap', at: 0 }, { name: 'half', at: 1.5, data: { n: 2.5 } }],
      },
      {
        name: 'flipper', path: 'road', speed: 170, repeat: 'ping-pong', orient: 'flip', start: 4.2, spawn: true,
        tracks: { scale_x: swing(0.5, 2, 0.83), opacity: swing(0.2, 1, 0.3) }, copies: { mirror: 100 },
        events: [{ name: 'turn', at: 1 }],
      },
      {
        name: 'intro', path: 'road', speed: 220, repeat: 'ping-pong', loop_from: 1, keys: [{ at: 0 }, { at: 1 }, { at: 2, wait: 0.4 }],
        events: [{ name: 'in', time: 0.5 }, { name: 'far', at: 2 }],
      },
      { name: 'walker', path: 'ring', speed: 190, repeat: 'loop', orient: 'none', look: writeWalker(folder) },
      { name: 'slow', path: 'ring', speed: 13, repeat: 'loop' },
      { name: 'turret', x: 40, y: 40, events: [{ name: 'shot', every_seconds: 1.37 }] },
      { name: 'once', path: 'road', speed: 350, events: [{ name: 'done', at: 2 }] },
      { name: 'overdue', path: 'road', speed: 100, wiggle: { amount: 3 }, events: [{ name: 'late', at: 1 }] },
      { name: 'latecomer', path: 'road', speed: 400, start: 500, spawn: true },
      { name: 'first', path: 'road', speed: 150, orient: 'none', look: { kind: 'camera', size: [640, 360] } },
      {
        name: 'second', path: 'ring', speed: 97, repeat: 'loop', orient: 'none', start: 6.5, look: { kind: 'camera', size: [640, 360] },
        tracks: { y: swing(0, 20, 1.7), zoom: swing(1, 2, 2.3) },
      },
    ],
  }, folder);
}

test('an endless scene is exact at any time, whatever its periods', (t) => {
  const project = mixedProject();
  const times = [...scatter(200, 12), ...scatter(200, 600), ...scatter(100, 86400), 500.5, 501.3];
  const { games: [sought, played], warnings } = playScene(project, 'godot4', {
    games: [[['play', 'motion_endless'], ...seekTo(times)], watch(range(300, () => 5))],
  });
  assert.equal(warnings, '');
  t.diagnostic(`${compareFrames(project, 'godot4', times, sought.frames).toFixed(4)} px`);
  compareFrames(project, 'godot4', range(300, (i) => (5 * (i + 1)) / FPS), played.frames);
  compareEvents(played.events, events(project, ['--until', 25]), FPS);
  assert.deepEqual(played.finished, [['motion', 181]]);
  assert.deepEqual(sought.events, []);
  assert.equal(new Set(played.frames.map(({ actors }) => actors.walker.texture)).size, 6);
});

test('relations and holds go on for ever, a move plays by its name, and motion takes over again', (t) => {
  const times = [...scatter(200, 6), ...scatter(100, 3600)];
  const flight = loadFlight();
  const { games: [sought, played, whole, fled], actors, warnings } = playScene(related.file, 'godot4', {
    games: [
      [['play', 'motion_endless'], ...seekTo(times)],
      watch([300]),
      seekTo(related.load().times),
      [
        ['on', 'Moves/boss', 'play', 'Flee'], ...flight.times.flatMap((time) => [['on', 'Moves/boss', 'seek', time, true], ['read']]),
        ['stop'], ['play', 'motion'], ...seekTo([0.5]),
      ],
    ],
  });
  assert.equal(warnings, '');
  assert.equal(actors.filter(({ name }) => name === 'bullet').length, 6);
  t.diagnostic(`${compareFrames(related.file, 'godot4', times, sought.frames).toFixed(4)} px`);
  compareEvents(played.events, events(related.file, ['--until', 10]), 30);
  related.frames.forEach(({ poses }, i) => {
    for (const [name, seen] of Object.entries(whole.frames[i].actors).filter(([node]) => node.startsWith('bullet'))) {
      if (poses.has(name)) comparePose(seen, poses.get(name), `${name} on frame ${i}`);
      else assert.equal(seen.visible, false);
    }
  });
  compareFrames(related.file, 'godot4', [0.5], [fled.frames.pop()]);
  flight.frames.forEach(({ poses }, i) => {
    for (const [name, pose] of poses) comparePose(fled.frames[i].actors[name], pose, `${name} on frame ${i} of the move`);
  });
});

test('the scene plays on during a move, but for the events and particles that the move replaces', () => {
  const drop = { name: 'drop', nodes: [{ x: 0, y: 500 }, { x: 0, y: 600 }] };
  const project = writeProject({
    stage: { duration: 3.01 },
    paths: [road, ring, drop],
    markers: [{ name: 'music', time: 2 }],
    actors: [
      {
        name: 'boss', path: 'ring', speed: 100, repeat: 'loop', orient: 'none',
        events: [{ name: 'roar', every_seconds: 2.4 }, ...[0.5, 1.5].map((time) => ({ name: 'fire', time, emit: { actor: 'shot' } }))],
        moves: [{ name: 'Flee', path: 'drop', on_call: true, events: [{ name: 'cry', time: 0.5 }] }],
      },
      { name: 'turret', x: 10, parent: 'boss', events: [{ name: 'click', time: 2.5 }] },
      { name: 'guard', path: 'ring', speed: 200, repeat: 'loop', events: [{ name: 'post', at: 1 }] },
      { name: 'shot', path: 'road', speed: 100, template: true },
    ],
  });
  const flee = [['wait', 60], ['on', 'Moves/boss', 'play', 'Flee']];
  const { games: [fled, untold, again] } = playScene(project, 'godot4', {
    games: [[...flee, ...watch([46, 44, 150])], watch([106, 44, 150]), [...flee, ['wait', 150], ['play', 'motion'], ...watch([107])]],
  });
  compareFrames(project, 'godot4', [106 / FPS, 2.5, 5], untold.frames);
  compareFrames(project, 'godot4', [106 / FPS], again.frames);
  for (const [i, y] of [575, 600, 600].entries()) {
    const { actors } = fled.frames[i];
    assertNear(Math.hypot(actors.boss.x, actors.boss.y - y), 0, 0.1, 'the boss');
    assertNear(Math.hypot(actors.turret.x - 10, actors.turret.y - y), 0, 0.1, 'the turret');
    for (const name of ['guard', 'shot']) assert.deepEqual(actors[name], untold.frames[i].actors[name]);
  }
  assert.deepEqual([fled, untold, again].map(({ frames }) => frames[0].actors['shot#1'].visible), [false, true, true]);
  assert.deepEqual(fled.events.map(({ event, x, y }) => [event, Math.round(x), Math.round(y)]),
    [['fire', 50, 0], ['cry', 0, 550], ['post', 400, 0], ['click', 10, 600]]);
});

test('a scene tints, and adds light', () => {
  const { frames: [{ actors }] } = playScene(glowingProject(), 'godot4', { times: [0.5] });
  assert.deepEqual(Object.entries(actors).map(([name, { tint, adds }]) => [name, tint.map((part) => part.toFixed(3)).join(' '), adds]).sort(), [
    ['green', '1.000 0.550 1.000', true], ['red', '1.000 1.000 1.000', true], ['tinted', '0.550 1.000 1.000', false],
  ]);
});

test('what cannot repeat is exact until it stops, and the export says when', () => {
  const project = writeProject({
    stage: { duration: 2 },
    paths: [ring],
    actors: [
      { name: 'ship', path: 'ring', speed: 431, repeat: 'loop' },
      { name: 'moon', path: 'ring', speed: 977, repeat: 'loop', parent: 'ship' },
      { name: 'shot', path: 'ring', template: true },
      { name: 'gun', events: [{ name: 'fire', every_seconds: 1, emit: { actor: 'shot' } }] },
    ],
  });
  const times = scatter(50, 2);
  const { frames, warnings } = playScene(project, 'godot4', { times });
  compareFrames(project, 'godot4', times, frames);
  for (const said of [warnings, exportProject(project, 'svg', 'scene.svg').warnings]) {
    assert.match(said, /stops after 2 s: “moon”$/m);
    assert.match(said, /particles .* end after 2 s: “gun”$/m);
  }
});

for (const { name, file } of projects.filter((project) => ['first-flight', 'version-1'].includes(project.name))) {
  for (const flags of [[], ['--loop']]) {
    test(`seeking in 600 s of ${name} is exact ${flags.length ? 'with' : 'without'} --loop`, (t) => {
      const times = scatter(500, 600);
      const { games: [{ frames }], warnings } = playScene(file, 'godot4', { flags: ['--duration', 600, ...flags], games: [seekTo(times)] });
      assert.doesNotMatch(warnings, /precision|stop when/);
      t.diagnostic(`${compareFrames(file, 'godot4', times, frames).toFixed(4)} px`);
    });
  }
}

// `motion` ends within the 61st frame.
const patrol = writeProject({
  stage: { duration: 1.01 },
  paths: [road, ring],
  actors: [
    { name: 'guard', path: 'ring', speed: 700, repeat: 'loop', events: [{ name: 'lap', at: 0 }, { name: 'post', at: 1 }] },
    { name: 'door', path: 'road', speed: 1000 },
  ],
});
const PHYSICS = 0;
const MANUAL = 2;

/** Each game's steps, and the scene time at each "read". */
const games = {
  'pauses and resumes': [[['wait', 30], ['pause'], ...watch([20]), ['play'], ['wait', 91], ['pause'], ...watch([20])], [0.5, 2]],
  'changes speed': [[['set_speed_scale', 2], ...watch([20, 40]), ['set_speed_scale', 0.5], ...watch([60])], [2 / 3, 2, 2.5]],
  'keeps a custom speed': [[['play', 'motion', -1, 3], ...watch([60])], [3]],
  'seeks back after the end': [[['wait', 120], ...seekTo([0.25]), ...watch([15])], [0.25, 0.5]],
  'stops': [[['wait', 120], ['stop'], ...watch([5])], [0]],
  'plays motion again': [[['wait', 120], ['play', 'motion'], ...watch([31])], [0.5]],
  'pauses at the end': [[['at end', 'pause'], ...watch([120])], [61 / FPS]],
  'starts over at the end': [[['at end', 'play', 'motion'], ...watch([92])], [0.5]],
  'runs in physics': [[['set_callback_mode_process', PHYSICS], ...watch([120])], [2]],
  'is stepped by hand': [[['set_callback_mode_process', MANUAL], ...range(8, () => ['advance', 0.25]), ['read']], [2]],
};

test('repeating actors obey the AnimationPlayer, before and after motion ends', () => {
  const seen = playScene(patrol, 'godot4', { games: Object.values(games).map(([steps]) => steps) });
  for (const [i, [name, [, times]]] of Object.entries(games).entries()) {
    assert.doesNotThrow(() => compareFrames(patrol, 'godot4', times, seen.games[i].frames), name);
  }
});

test('after motion ends, a seek fires nothing, rewinding fires in reverse, and the game may take actors over', () => {
  const { games: [sought, rewound, taken] } = playScene(patrol, 'godot4', {
    games: [
      [['wait', 90], ['seek', 600, true], ['wait', 120], ['seek', 300], ['wait', 120]],
      [['play', 'motion_endless'], ['seek', 6, true], ['set_speed_scale', -1], ['wait', 330]],
      [['wait', 90], ['on', 'Actors/door', 'move_local_x', 50], ['on', 'Actors/guard', 'queue_free'], ...watch([120])],
    ],
  });
  const all = events(patrol, ['--until', 602]);
  const between = (from, until) => all.filter(({ time }) => time >= from && time <= until).map(({ event }) => event);
  const fired = (game) => game.events.map(({ event }) => event);
  assert.deepEqual(fired(sought), [...between(0, 1.5), ...between(600, 602), ...between(300.02, 302)]);
  // Autoplay has begun `motion` by then.
  assert.deepEqual(fired(rewound), [...between(0, 0), ...between(0.5, 6).reverse()]);
  assert.deepEqual(fired(taken), between(0, 1.5));
  assertNear(taken.frames[0].actors.door.y, 350, 0.01, 'the door');
});

test('an actor that the game hides stays hidden', () => {
  const project = writeProject({ stage: { duration: 1 }, paths: [ring], actors: [{ name: 'a', path: 'ring', repeat: 'loop', start: 0.2, spawn: true }] });
  const { games: [{ frames }] } = playScene(project, 'godot4', { games: [[...watch([30]), ['on', 'Actors/a', 'hide'], ...watch([20, 60])]] });
  assert.deepEqual(frames.map(({ actors }) => actors.a.visible), [true, false, false]);
});

test('a scene in which nothing repeats ends, and one with --loop starts over', () => {
  const once = writeProject({ paths: [road], actors: [{ name: 'a', path: 'road', speed: 700 }] });
  assert.equal(playScene(once, 'godot4', {}).endless, false);
  const { endless, games: [game], warnings } = playScene(patrol, 'godot4', { flags: ['--loop', '--duration', 1], games: [watch([90])] });
  assert.equal(endless, false);
  assert.match(warnings, /do not fit .*“guard”/);
  assert.deepEqual(game.finished, []);
  compareFrames(patrol, 'godot4', [0.5], game.frames);
});

test('a scene too large to go on for ever stops at its end, and says so', () => {
  const crowd = writeProject({ stage: { duration: 0.1 }, actors: [{ name: 'moth', copies: 9000, wiggle: { amount: 3 } }] });
  const { file, warnings } = exportProject(crowd, 'godot4', 'crowd.tscn');
  assert.match(warnings, /stop when the animation ends: “moth”/);
  assert.doesNotMatch(fs.readFileSync(file, 'utf8'), /Repeats/);
});

test('an endless scene plays in an exported game', () => {
  const folder = makeProject('[application]\nrun/main_scene="res://main.tscn"');
  exportProject(patrol, 'godot4', path.join(folder, 'level.tscn'));
  fs.writeFileSync(path.join(folder, 'main.gd'), `extends Node
func _ready() -> void:
\t$Level/AnimationPlayer.play("motion_endless")
\t$Level/AnimationPlayer.seek(80000.3, true)
\tprint("> ", $Level/Actors/guard.position.x, " ", $Level/Actors/guard.position.y)
\tget_tree().quit()
`);
  fs.writeFileSync(path.join(folder, 'main.tscn'), `[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[ext_resource type="PackedScene" path="res://level.tscn" id="2"]
[node name="Main" type="Node"]
script = ExtResource("1")
[node name="Level" parent="." instance=ExtResource("2")]
`);
  const [, x, y] = runGodot4(folder, [], { program: exportGame(folder) }).stdout.match(/^> (\S+) (\S+)$/m);
  const [wanted] = samples(patrol, ['--time', 80000.3]);
  assertNear(Math.hypot(x - wanted.x, y - wanted.y), 0, 0.1, 'the guard');
});
