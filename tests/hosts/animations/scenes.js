// The projects that every animation is tried on, and what the runtime says that they show.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Motion } from '../../../runtime/js/swoop.js';
import { chooseCamera } from '../support/cameras.js';
import { require } from '../support/packages.js';
import { assertNear, exportProject, particles, projects, samples, scratch, writeProject } from '../support/swoop.js';

const { PNG } = require('pngjs');

/** Four frames of 8 by 8 in different colours, each with one dark quarter. */
function writeSheet(folder) {
  const sheet = new PNG({ width: 32, height: 8 });
  const colors = [[230, 40, 40], [40, 200, 60], [50, 90, 240], [240, 200, 30]];
  for (let i = 0; i < 32 * 8; i++) {
    sheet.data.set([...(i % 8 < 4 && i < 32 * 4 ? [20, 20, 20] : colors[(i >> 3) % 4]), 255], 4 * i);
  }
  fs.writeFileSync(path.join(folder, 'sheet.png'), PNG.sync.write(sheet));
}

/** What the examples lack: a cut between cameras, one that turns, pixel art, every shape, jumps on frames. */
function trickyProject() {
  const folder = scratch();
  const ramp = (from, to, time, ease) => [{ time: 0, value: from }, { time, value: to, ease }];
  writeSheet(folder);
  return writeProject({
    stage: { width: 480, height: 240, fps: 30, duration: 5, background: '#dde6f0' },
    paths: [{ name: 'p', nodes: [{ x: 60, y: 60, out: [200, -60] }, { x: 300, y: 170, in: [0, -90] }, { x: 90, y: 190 }] }],
    actors: [
      { name: 'front', x: 200, y: 120, tracks: { z: [{ time: 0, value: 0.1 }] }, look: { shape: 'star', size: [60, 60] } },
      {
        name: 'pixels', path: 'p', repeat: 'loop', loop_from: 1, spawn: true, start: 0.5,
        keys: [{ at: 0 }, { at: 1, duration: 1, ease: 'circ-in-out' }, { at: 2, duration: 1, ease: 'bounce-out' }],
        events: [{ name: 'in', time: 0.25 }, { name: 'lap', at: 1.5 }],
        copies: { count: 2, interval: 0.4, mirror: 200 },
        look: { kind: 'sprite', file: 'sheet.png', grid: { columns: 4 }, scale: 5, crisp: true, faces: 'up', pivot: [0.25, 1] },
      },
      {
        name: 'jumper', path: 'p', orient: 'flip', repeat: 'ping-pong', wiggle: { amount: 4, frequency: 8 },
        keys: [{ at: 0 }, { at: 1, duration: 1, ease: 'hold' }, { at: 2, duration: 1, ease: 'elastic-out' }],
        tracks: { opacity: ramp(0.2, 1, 1, 'back-out'), scale_y: ramp(1, 2, 2, 'sine-in') },
      },
      ...['circle', 'square', 'diamond', 'triangle'].map((shape, i) => ({
        name: shape, x: 120 + 55 * i, y: 110, spawn: true, color: '#8a30c0', look: { shape, size: [44, 30] },
        tracks: { rotation: ramp(0, 700, 1 + i, 'quad-in') },
      })),
      {
        name: 'wide', x: 200, y: 120, spawn: true, look: { kind: 'camera', size: [400, 300] },
        tracks: { rotation: ramp(-20, 200, 2, 'sine-in-out'), zoom: ramp(0.8, 1.5, 2) },
      },
      { name: 'close', path: 'p', orient: 'none', speed: 60, look: { kind: 'camera', size: [280, 210] } },
      { name: 'late', x: 180, y: 100, start: 4.21, look: { kind: 'camera', size: [360, 270] } },
    ],
  }, folder);
}

const square = [{ x: 200, y: 80 }, { x: 300, y: 80, out: [40, 30] }, { x: 300, y: 160 }, { x: 200, y: 160 }];

/** Every relation, with periods of 1 and 2 s. The drawn hero is off the others' lines, so that no aim is a tie. */
function relatedProject() {
  const folder = scratch();
  const swing = (from, to) => ({ repeat: 'ping-pong', keys: [{ time: 0, value: from }, { time: 0.5, value: to, ease: 'sine-in-out' }] });
  const takes = (duration, more) => [{ at: 0 }, { at: 'end', duration, ...more }];
  writeSheet(folder);
  return writeProject({
    stage: { width: 480, height: 240, fps: 30, duration: 4, background: '#dde6f0' },
    paths: [
      { name: 'entry', nodes: [{ x: 40, y: 30, out: [60, 80] }, { x: 200, y: 80 }] },
      { name: 'ring', closed: true, nodes: square },
      { name: 'floor', nodes: [{ x: 103, y: 207 }, { x: 391, y: 213 }] },
      { name: 'hop', nodes: [{ x: 0, y: 0 }, { x: 30, y: -40 }] },
    ],
    actors: [
      { name: 'hero', path: 'floor', keys: takes(1), repeat: 'ping-pong', orient: 'flip', live: true, tracks: { tint_green: swing(1, 0) } },
      {
        name: 'boss', path: 'entry', keys: takes(1), spawn: true, start: 0.2, copies: { count: 1, mirror: 240 }, tracks: { scale_x: swing(1, 1.4) },
        moves: [
          { name: 'Circle', path: 'ring', keys: takes(2), repeat: 'loop', blend: 0.4, tracks: { z: swing(0, 0.4) } },
          { name: 'Flee', path: 'hop', keys: takes(1), on_call: true, from_here: true, events: [{ name: 'gone', time: 0.5 }] },
        ],
      },
      {
        name: 'turret', y: -18, parent: 'boss', copies: { count: 2, offset: [0, 36] }, aim: { actor: 'hero', delay: 0.21, limits: [-70, 50] },
        look: { kind: 'sprite', file: 'sheet.png', grid: { columns: 4 }, scale: 2, crisp: true, clips: [{ name: 'idle', from: 0, to: 3, fps: 4 }] },
      },
      { name: 'diver', path: 'entry', keys: takes(1, { to: 'hero', lock: true }), repeat: 'ping-pong', start: 0.33 },
      {
        name: 'paused', path: 'ring', keys: takes(1), repeat: 'loop', copies: { count: 2, interval: 0.3 },
        holds: [{ time: 0.5, duration: 0.45 }, { time: 2.2, duration: -0.6 }],
        events: [{ name: 'corner', at: 2 }, { name: 'tick', every_seconds: 0.37 }],
      },
      {
        name: 'rider', path: 'hop', keys: takes(0.7), parent: 'hero',
        moves: [{ name: 'Off', path: 'hop', keys: takes(1), parent: false, from_here: true, blend: 0.3 }],
      },
      {
        name: 'bullet', path: 'hop', keys: takes(0.6), template: true, events: [{ name: 'never', time: 0.1 }], look: { size: [10, 8] },
        tracks: { scale_y: [{ time: 0, value: 1 }, { time: 0.2, value: 2, ease: 'hold' }, { time: 0.25, value: 1, ease: 'hold' }] },
      },
      {
        name: 'gun', x: 400, y: 60,
        events: [{ name: 'fire', time: 1, emit: { actor: 'bullet', count: 3, arc: 360, volleys: 2, interval: 0.21, gravity: [0, 200] } }],
      },
      { name: 'camera', y: -90, parent: { actor: 'hero', inherit: [], delay: 0.3 }, look: { kind: 'camera', size: [640, 320] } },
    ],
  }, folder);
}

/** Additive looks over each other, and a tinted sprite. With `emit`, the first of them fires particles. */
export function glowingProject(emit) {
  const folder = scratch();
  const fade = [{ time: 0, value: 1 }, { time: 1, value: 0.1 }];
  writeSheet(folder);
  return writeProject({
    stage: { width: 240, height: 120, fps: 30, duration: 2, background: '#203050' },
    backdrop: { file: 'sheet.png', y: 70, scale: 5, crisp: true },
    paths: [{ name: 'out', nodes: [{ x: 0, y: 0 }, { x: 90, y: 0 }] }],
    actors: [
      { name: 'red', x: 60, y: 60, color: '#c02010', look: { shape: 'square', size: [60, 60], additive: true }, events: [{ name: 'fire', time: 0.1, emit }] },
      { name: 'green', x: 85, y: 70, color: '#20b040', look: { shape: 'circle', size: [60, 60], additive: true }, tracks: { tint_green: fade } },
      { name: 'tinted', x: 190, y: 60, tracks: { tint_red: fade }, look: { kind: 'sprite', file: 'sheet.png', grid: { columns: 4 }, scale: 8, crisp: true } },
      { name: 'spark', path: 'out', speed: 80, template: true, color: '#ffd040', look: { size: [18, 14], additive: true }, tracks: { tint_green: fade } },
    ],
  }, folder);
}

/** A map that reaches left of its origin, with square pixels, under a camera that turns and moves in. */
function mapProject() {
  const folder = scratch();
  const ramp = (from, to) => [{ time: 0, value: from }, { time: 1, value: to }];
  const data = Array.from({ length: 16 * 16 }, (_, i) => (i * i + (i >> 4)) % 5);
  writeSheet(folder);
  fs.writeFileSync(path.join(folder, 'map.tmj'), JSON.stringify({
    orientation: 'orthogonal', infinite: true, width: 16, height: 16, tilewidth: 8, tileheight: 8,
    tilesets: [{ firstgid: 1, image: 'sheet.png', imagewidth: 32, imageheight: 8, tilewidth: 8, tileheight: 8, columns: 4, tilecount: 4 }],
    layers: [{ type: 'tilelayer', name: 'ground', opacity: 1, visible: true, chunks: [-16, 0].map((x) => ({ x, y: 0, width: 16, height: 16, data })) }],
  }));
  return writeProject({
    stage: { width: 240, height: 180, fps: 20, duration: 1, background: '#dde6f0' },
    backdrop: { file: 'map.tmj', x: 70, y: 10, scale: 5, crisp: true, dim: 0.5 },
    paths: [{ name: 'p', nodes: [{ x: 60, y: 60 }, { x: 200, y: 120 }] }],
    actors: [
      { name: 'scout', path: 'p', speed: 150 },
      { name: 'eye', path: 'p', orient: 'none', speed: 90, look: { kind: 'camera', size: [240, 180] }, tracks: { rotation: ramp(0, 60), zoom: ramp(0.8, 1.5) } },
    ],
  }, folder);
}

const radians = (degrees) => degrees * Math.PI / 180;

/** Matrices are [a, b, c, d, e, f], as in SVG. */
function multiply([a, b, c, d, e, f], [g, h, i, j, k, l]) {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

function matrix(x, y, degrees, scaleX, scaleY) {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return [cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y];
}

/** Rows as `samples` has them. Each particle is a copy of its template, numbered in the order in which they are first listed. */
export function particlesAsCopies(file, flags = []) {
  const ids = new Map();
  return particles(file, flags).map((row) => {
    const known = ids.get(row.actor) ?? [];
    ids.set(row.actor, known.includes(row.id) ? known : [...known, row.id]);
    return { ...row, copy: ids.get(row.actor).indexOf(row.id), z: 0, visible: 1 };
  });
}

export class Scene {
  constructor(name, file, flags = []) {
    Object.assign(this, { name, file, flags });
  }

  /** Sets `size`, `fps`, and for each frame `poses` by layer name, with `local` and on-`screen` matrices. */
  load() {
    if (this.frames) return this;
    const motion = new Motion(fs.readFileSync(exportProject(this.file, 'json', 'motion.json').file, 'utf8'));
    const project = JSON.parse(fs.readFileSync(this.file, 'utf8'));
    const looks = new Map(project.actors.map(({ name, look }) => [name, look ?? {}]));
    const fit = ([width, height]) => Math.min(motion.width / width, motion.height / height);
    const lens = [...looks.values()].find((look) => look.kind === 'camera')?.size;
    this.size = lens?.map((side) => Math.round(side * fit(lens))) ?? [motion.width, motion.height];
    this.fps = motion.fps;
    this.background = project.stage?.background;
    this.frames = [];
    const fired = project.actors.some(({ template }) => template) ? particlesAsCopies(this.file, this.flags) : [];
    for (const row of [...samples(this.file, this.flags), ...fired]) {
      const index = Math.round(row.time * this.fps);
      const frame = this.frames[index] ??= { time: index / this.fps, poses: new Map(), cameras: new Map() };
      const { kind, size } = looks.get(row.actor);
      if (kind === 'sprite') row.sheetFrame = motion.actor(row.actor).pose(frame.time, row.copy).sheetFrame;
      row.local = matrix(row.x, row.y, row.rotation, row.scale_x, row.scale_y);
      (kind === 'camera' ? frame.cameras : frame.poses).set(row.copy ? `${row.actor}#${row.copy}` : row.actor, { ...row, size });
    }
    for (const frame of this.frames) {
      const camera = frame.camera = chooseCamera([...frame.cameras.values()], project.actors);
      const zoom = camera && camera.zoom * fit(camera.size);
      const view = camera
        ? multiply(matrix(this.size[0] / 2, this.size[1] / 2, -camera.rotation, zoom, zoom), matrix(-camera.x, -camera.y, 0, 1, 1))
        : matrix(0, 0, 0, 1, 1);
      for (const pose of frame.poses.values()) pose.screen = multiply(view, pose.local);
    }
    this.times = this.frames.map((frame) => frame.time);
    this.names = [...this.frames[0].poses.keys()];
    return this;
  }

  /** A frame as the png export draws it, or one for each of the tricky cameras: { frame, time, picture }. */
  stills() {
    if (this.pictures) return this.pictures;
    const step = Math.floor(this.load().frames.length * 0.35 / 3) * 3 + 1;
    const { file } = exportProject(this.file, 'png', 'still.png', ['--fps', this.fps / step]);
    return this.pictures = (this === tricky ? [1, 2] : [1]).map((i) => ({
      frame: i * step, time: i * step / this.fps, picture: readPng(fs.readFileSync(file.replace('.png', `-000${i}.png`))),
    }));
  }

  /** `shown` has, for each frame, { matrix, opacity, sheetFrame } by layer name for all that is visible. */
  check(t, shown, space = 'screen') {
    let worst = 0;
    assert.equal(shown.length, this.frames.length);
    this.frames.forEach(({ poses }, i) => {
      assert.deepEqual(Object.keys(shown[i]).filter((name) => name.startsWith('bullet') && !poses.has(name)), [], `dead on frame ${i}`);
      for (const [name, pose] of poses) {
        const seen = shown[i][name];
        const what = `${name} on frame ${i}`;
        if (!seen && pose.opacity < 0.005) continue;
        assert.equal(Boolean(seen), Boolean(pose.visible), `whether ${what} is visible`);
        if (!seen) continue;
        const error = Math.hypot(seen.matrix[4] - pose[space][4], seen.matrix[5] - pose[space][5]);
        const size = Math.max(1, Math.hypot(...pose[space].slice(0, 4)));
        assertNear(error, 0, 0.1, `the position of ${what}`);
        for (let j = 0; j < 4; j++) assertNear(seen.matrix[j], pose[space][j], 0.003 * size, `the turn and scale of ${what}`);
        if ('opacity' in seen) assertNear(seen.opacity, pose.opacity, 0.005, `the opacity of ${what}`);
        if ('sheetFrame' in seen) assert.equal(seen.sheetFrame, pose.sheetFrame, `the sprite of ${what}`);
        worst = Math.max(worst, error);
      }
    });
    t.diagnostic(`worst error ${worst.toFixed(4)} px`);
  }
}

export const tricky = new Scene('tricky', trickyProject());
export const related = new Scene('related', relatedProject());

/** The related scene as it is once the boss has been told to flee, at the end of its order. Its `times` count from then. */
export function loadFlight() {
  const project = JSON.parse(fs.readFileSync(related.file, 'utf8'));
  const [circle, flee] = project.actors[1].moves;
  const file = path.join(path.dirname(related.file), 'flight.swoop');
  Object.assign(circle, { times: 1 });
  Object.assign(flee, { on_call: false });
  fs.writeFileSync(file, JSON.stringify(project));
  const scene = new Scene('flight', file, ['--until', 4.2]).load();
  scene.frames = scene.frames.slice(3.2 * scene.fps, -1);
  for (const { poses } of scene.frames) {
    for (const name of poses.keys()) if (!/^(boss|turret)/.test(name)) poses.delete(name);
  }
  scene.times = scene.frames.map((_, i) => i / scene.fps);
  return scene;
}

export const scenes = [...projects.map(({ name, file }) => new Scene(name, file)), tricky, related];

/** For the formats that hold a backdrop. */
export const picturedScenes = [...scenes, new Scene('map', mapProject())];

export const readPng = (bytes) => PNG.sync.read(bytes);

/** The greatest difference, from 0 to 255, between the mean colours of 12-pixel squares of two pictures on white. */
export function comparePictures(a, b) {
  const side = 12;
  const columns = Math.ceil(a.width / side);
  const sums = new Float64Array(columns * Math.ceil(a.height / side) * 3);
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  for (let y = 0, i = 0; y < a.height; y++) {
    for (let x = 0; x < a.width; x++, i += 4) {
      const square = 3 * (Math.floor(y / side) * columns + Math.floor(x / side));
      for (let c = 0; c < 3; c++) {
        sums[square + c] += (a.data[i + c] - 255) * a.data[i + 3] - (b.data[i + c] - 255) * b.data[i + 3];
      }
    }
  }
  return sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), 0) / 255 / side ** 2;
}

/** Renderers differ at edges. $SWOOP_SCREENSHOTS keeps what they drew. */
export function assertLooksLike(t, picture, wanted, name) {
  const difference = comparePictures(picture, wanted);
  if (process.env.SWOOP_SCREENSHOTS) {
    fs.writeFileSync(path.join(process.env.SWOOP_SCREENSHOTS, `${name}.png`), PNG.sync.write(picture));
  }
  t.diagnostic(`${name} differs by ${difference.toFixed(1)}`);
  assertNear(difference, 0, 12, `the picture ${name}`);
}
