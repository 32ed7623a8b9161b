// Exported scenes, each in the Godot that it is for, through the scene's duration.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { related } from './animations/scenes.js';
import { compareEvents, compareFrames } from './support/godot-comparing.js';
import { playScene } from './support/godot-scene.js';
import { assertFollows, distance, pathProjects, truePaths } from './support/paths.js';
import {
  assertNear, awkwardNames, awkwardProject, events, exportProject, info, level, projects, scratch, writeProject,
} from './support/swoop.js';

const formats = ['godot3', 'godot4'];
const road = { name: 'road', nodes: [{ x: 0, y: 0 }, { x: 400, y: 0 }, { x: 400, y: 300 }] };

/** Checks every frame and event. Returns what was seen, with the worst error in position. */
function compareMotion(project, format) {
  const { stage } = info(project);
  const times = Array.from({ length: Math.floor(stage.duration * stage.fps + 1e-6) + 1 }, (_, i) => i / stage.fps);
  const seconds = stage.duration + 1;
  const seen = playScene(project, format, { times, seconds, paths: true });
  const played = seen.endless ? ['--until', Math.round(seconds * stage.fps) / stage.fps] : [];
  assert.ok(seen.playing);
  compareFrames(project, format, [0], [seen.unplayed]);
  compareEvents(seen.events, events(project, played), stage.fps);
  return { ...seen, worst: compareFrames(project, format, times, seen.frames) };
}

/** A PathFollow2D must keep to each path. */
function comparePaths(t, project, paths) {
  const curves = truePaths(project);
  assert.deepEqual(paths.map(({ node }) => node), curves.map((curve) => curve.name));
  const gaps = curves.flatMap((curve, i) => [
    assertFollows(paths[i].baked, curve, project),
    ...paths[i].followed.map((point) => distance(point, curve.point(curve.nearest(point.x, point.y)))),
  ]);
  const lags = curves.flatMap((curve, i) => paths[i].followed.map((point, j) => distance(point, curve.point((curve.length * j) / 200))));
  assertNear(Math.max(...gaps), 0, 0.25, project);
  t.diagnostic(`${Math.max(...gaps).toFixed(3)} px off the curve, ${Math.max(...lags).toFixed(3)} px along it`);
}

for (const format of formats) {
  for (const { name, file } of projects) {
    test(`${format} plays ${name}, and follows its paths`, (t) => {
      const { worst, paths } = compareMotion(file, format);
      t.diagnostic(`${worst.toFixed(4)} px`);
      comparePaths(t, file, paths);
    });
  }

  test(`${format} plays relations`, (t) => t.diagnostic(`${compareMotion(related.file, format).worst.toFixed(4)} px`));

  for (const { name, file } of pathProjects.filter((project) => !projects.includes(project))) {
    test(`${format} follows ${name}`, (t) => {
      comparePaths(t, file, playScene(file, format, { paths: true }).paths);
    });
  }

  test(`${format}: jumps, corners and infinite speeds land on the right frame, late in a scene too`, (t) => {
    const offsets = [0, 1e-7, -1e-7, 2e-5, -2e-5, 3e-4, -3e-4];
    const actors = [0, 100].flatMap((start) => offsets.flatMap((offset) => ['hold', 'circ-in-out', 'circ-in', 'linear'].map((ease) => ({
      name: `${ease} ${start} ${offsets.indexOf(offset)}`,
      path: 'road',
      start: start + offset,
      spawn: ease === 'linear',
      repeat: ease === 'circ-in' && start > 0 ? 'loop' : 'once',
      keys: [{ at: 0 }, { at: 1, duration: 1, ease: ease === 'hold' ? ease : 'linear' }, { at: 2, duration: 2, ease }],
    }))));
    const project = writeProject({ stage: { fps: 2, duration: 106 }, paths: [road], actors });
    t.diagnostic(`${compareMotion(project, format).worst.toFixed(4)} px`);
  });

  test(`${format}: a jump is never seen half made`, () => {
    const project = writeProject({ paths: [road], actors: [{ name: 'a', path: 'road', keys: [{ at: 0 }, { at: 1, duration: 20.004, ease: 'hold', wait: 1 }] }] });
    const { frames } = playScene(project, format, { times: Array.from({ length: 100 }, (_, i) => 20.003 + i * 2e-5) });
    assert.deepEqual([...new Set(frames.map(({ actors }) => Math.round(actors.a.x * 10)))], [0, 4000]);
  });

  test(`${format}: the view cuts between cameras that turn and zoom`, () => {
    const camera = (name, start, size) => ({
      name, start, spawn: true, x: 100 * start, look: { kind: 'camera', size },
      tracks: { zoom: [{ time: 0, value: 1 }, { time: 1, value: 4 }], rotation: [{ time: 0, value: 0 }, { time: 1, value: 50 }] },
    });
    const project = writeProject({ actors: [camera('wide', 0, [640, 360]), camera('square', 1, [300, 300])] });
    assert.match(compareMotion(project, format).warnings, /“square” shows more than its frame/);
  });
}

test('a sprite shows each frame of its sheet, about its pivot', () => {
  const folder = scratch();
  fs.writeFileSync(path.join(folder, 'sheet.svg'), '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="10">'
    + '<rect width="20" height="10" fill="#ff0000"/><rect x="20" width="20" height="10" fill="#0000ff"/></svg>');
  const look = { file: 'sheet.svg', grid: { columns: 2 }, fps: 2, scale: 3, pivot: [0.25, 1] };
  const project = writeProject({ stage: { duration: 2 }, actors: [{ name: 'a', x: 100, y: 50, look }] }, folder);
  for (const format of formats) {
    const { frames, images } = playScene(project, format, { times: [0, 0.49, 0.5, 1] });
    const shown = frames.map(({ actors: { a } }) => {
      const image = images[a.texture];
      return [image.middle, a.corner.x, a.corner.y, image.width * a.texel.x, image.height * a.texel.y];
    });
    assert.deepEqual(shown, ['ff0000', 'ff0000', '0000ff', 'ff0000'].map((color) => [color, 85, 20, 60, 30]));
  }
});

test('a loop fires the event on its seam once a lap', () => {
  const project = writeProject({
    paths: [{ ...road, closed: true }],
    actors: [{ name: 'a', path: 'road', speed: 1200, repeat: 'loop', events: [{ name: 'lap', at: 0 }, { name: 'turn', at: 1 }] }],
  });
  for (const format of formats) {
    const seen = playScene(project, format, { seconds: 3.5, flags: ['--loop'] });
    compareEvents(seen.events, events(project, ['--until', 3.5]), 60);
    assert.equal(seen.warnings, '');
  }
  assert.match(exportProject(project, 'godot3', 'a.tscn').warnings, /stop when the animation ends: “a”/);
  assert.match(exportProject(project, 'godot3', 'a.tscn', ['--loop', '--duration', 1.5]).warnings, /do not fit .*: “a”/);
  assert.match(exportProject(project, 'godot3', 'a.tscn', ['--duration', 200]).warnings, /lose precision/);
});

test('awkward names stay text, and nodes that would share a name do not', () => {
  for (const format of formats) {
    const seen = playScene(awkwardProject(), format, { times: [0.5], seconds: 1 });
    assert.deepEqual(seen.paths.map(({ name, data }) => [name, data.note]), awkwardNames.map((name) => [name, name]));
    assert.deepEqual(seen.events.map(({ event, node, data }) => [event, node, data.note]),
      seen.actors.map(({ name, node }) => [name, node, name]));
    assert.deepEqual(seen.actors.map(({ node }) => node),
      ['say _hi_ it\'s', 'a_b_c_d_e', 'two_lines', '<_script><b>&amp;]]>', '=1+1', '🚀 é', '_s _{x} $y', '12']);
    for (const { node } of seen.actors) assert.ok(seen.frames[0].actors[node].x > 100, node);
    assert.match(seen.warnings, /cannot bear these names.*“a\/b\\c:d\.e”/);
  }
  const twins = writeProject({ actors: [{ name: 'a/b', copies: 2 }, { name: 'a:b' }, { name: 'a_b#1', data: { hp: [1.5, null] } }] });
  for (const format of formats) {
    assert.deepEqual(playScene(twins, format, {}).actors.map(({ node, name, data }) => [node, name, data]),
      [['a_b', 'a/b', null], ['a_b#1_2', 'a/b', null], ['a_b_2', 'a:b', null], ['a_b#1', 'a_b#1', { hp: [1.5, null] }]]);
  }
});

test('a path bears the data of its nodes', () => {
  const nodes = road.nodes.map((node, i) => (i === 1 ? { ...node, data: { stop: true } } : node));
  for (const format of formats) {
    const [seen] = playScene(writeProject({ paths: [{ ...road, nodes }] }), format, {}).paths;
    assert.deepEqual(seen.nodes, [{ distance: 400, data: { stop: true } }]);
  }
});

for (const format of ['godot3', 'godot4']) {
  test(`${format} has a level’s groups, and a signal for its markers`, () => {
    const seen = playScene(level, format, { seconds: 8 });
    const group = (name) => seen.groups.find((candidate) => candidate.name === name);
    const fired = events(level).filter(({ actor }) => actor !== '').map((row) => ({ ...row, actor: row.actor.replace('/', '_') }));
    assert.doesNotMatch(seen.warnings, /cannot bear/);
    compareEvents(seen.events, fired, 60);
    assert.deepEqual(seen.markers.map(({ marker, data }) => [marker, data]), [['start', null], ['boss', { music: 2 }]]);
    assertNear(seen.markers[1].step - 0.5, 360, 0.55, 'the step of the marker');
    assert.deepEqual(group('Wave 1'), {
      node: 'Wave 1', name: 'Wave 1', data: { score: 100 },
      nodes: ['Paths/dive', 'Actors/scouts', 'Actors/scouts#1', 'Actors/Escort', 'Actors/Wing_Escort'],
    });
    assert.deepEqual(group('Again/Escort').nodes, ['Actors/Again_Escort']);
  });
}

test('Godot 4 shows the first marker of each name and time on its timeline, and fires them all', () => {
  const markers = [['a', 0.1], ['b', 0.1], ['a', 0.2], ['say "c"', 0.25]].map(([name, time]) => ({ name, time }));
  const seen = playScene(writeProject({ markers }), 'godot4', { seconds: 0.5 });
  assert.deepEqual(seen.timeline, [['a', 0.1], ['say "c"', 0.25]]);
  assert.deepEqual(seen.markers.map(({ marker }) => marker), markers.map(({ name }) => name));
});
