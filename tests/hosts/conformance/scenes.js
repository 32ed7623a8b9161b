// Scenes of moves, relations and particles.
import path from 'node:path';
import { root, writeProject } from '../support/swoop.js';

const line = (name, ...points) => ({ name, nodes: points.map(([x, y]) => ({ x, y })) });
const ramp = (from, to, time) => [{ time: 0, value: from }, { time, value: to }];
const stored = (name) => () => path.join(root, 'tests/data', `${name}.swoop`);

export const paths = [
  line('east', [0, 0], [300, 0]), line('south', [100, 0], [100, 200]), line('hop', [0, 0], [60, -40]),
  { name: 'bend', nodes: [{ x: 40, y: 30, out: [150, 0] }, { x: 260, y: 220, in: [-20, -130] }] },
  {
    name: 'ring', closed: true,
    nodes: [[300, 100, 55, 0], [400, 200, 0, 55], [300, 300, -55, 0], [200, 200, 0, -55]]
      .map(([x, y, across, down]) => ({ x, y, in: [-across, -down], out: [across, down] })),
  },
];

const hero = { name: 'Hero', path: 'south', speed: 60, repeat: 'ping-pong', orient: 'none', live: true };
const bullet = { name: 'Bullet', path: 'east', speed: 200, template: true, hit_radius: 4 };
const scene = (...actors) => writeProject({ paths, actors });

const moves = () => scene(
  {
    name: 'Boss', path: 'bend', speed: 300, copies: { count: 2, interval: 0.4, mirror: 320 }, wiggle: { amount: 3 },
    events: [{ name: 'arrive', at: 'end' }],
    moves: [
      { name: 'Circle', path: 'ring', repeat: 'loop', times: 2, blend: 0.5, events: [{ name: 'lap', at: 0.5, data: { score: 1 } }] },
      { name: 'Rage', path: 'east', repeat: 'ping-pong', blend: 1, events: [{ name: 'roar', every_seconds: 0.73 }] },
      { name: 'Flee', path: 'south', on_call: true, from_here: true, events: [{ name: 'cry', time: 0 }] },
      { name: 'Rest', on_call: true, tracks: { opacity: ramp(1, 0.5, 1) }, then: 'Circle' },
    ],
  },
  {
    name: 'Stairs', path: 'hop', spawn: true, start: 0.5, orient: 'flip', copies: { mirror: 0 },
    moves: [
      { name: 'Up', path: 'hop', on_call: true, from_here: true, then: 'Along', keys: [{ at: 0 }, { at: 'end', jump: { height: 20, axis: 'z' } }] },
      { name: 'Along', path: 'east', speed: 900, on_call: true, from_here: true, blend: 0.1, then: 'Up', events: [{ name: 'step', at: 0.5 }] },
    ],
  },
  { name: 'Guard', path: 'ring', repeat: 'loop', events: [{ name: 'look', every: 170 }] },
  { name: 'Runner', path: 'east', keys: [{ at: 0 }, { at: 0.3 }, { at: 0.7, duration: 1, jump: 80 }, { at: 'end' }] },
  { name: 'Car', path: 'bend', acceleration: 100, cornering: 80 },
  { name: 'Clock', events: [{ name: 'tick', every_seconds: 0.9 }, { name: 'tock', every_seconds: 1.3 }] },
);

const holds = () => scene(
  {
    name: 'Wave', path: 'east', speed: 100, repeat: 'loop', copies: { count: 3, interval: 0.5 },
    holds: [{ time: 1, duration: 1.5 }, { time: 4, duration: -1 }, { time: 4, duration: 0.5 }],
    events: [{ name: 'step', every: 50, emit: { actor: 'Bullet', volleys: 2 } }],
  },
  { name: 'Rider', y: 20, parent: 'Wave', path: 'hop', repeat: 'ping-pong', holds: [{ time: 0.25, duration: 1 }] },
  { name: 'Late', path: 'hop', start: 1, spawn: true, holds: [{ time: -0.5, duration: 1 }], moves: [{ name: 'On', path: 'bend', blend: 0.3 }] },
  bullet,
);

const patterns = () => scene(
  hero,
  {
    name: 'Boss', path: 'ring', repeat: 'loop',
    events: [{ name: 'spiral', time: 0.5, emit: { actor: 'Bullet', count: 4, arc: 360, volleys: 6, interval: 0.25, spin: 7, radius: 12 } }],
    moves: [{
      name: 'Rage', path: 'bend', on_call: true, from_here: true, then: 'main',
      events: [{ name: 'fan', time: 0.1, emit: { actor: 'Curver', count: 3, arc: 50, volleys: 3, interval: 0.3, speeds: [1, 1.5] } }],
    }],
  },
  {
    name: 'Ships', path: 'bend', speed: 80, spawn: true, copies: { count: 2, interval: 0.7, mirror: 300 },
    events: [{ name: 'burst', every_seconds: 1, emit: { actor: 'Bullet', count: 3, arc: 30, aim: 'Hero' } }],
  },
  bullet,
  {
    name: 'Curver', path: 'bend', template: true, hit_radius: 9, look: { additive: true },
    tracks: { scale_x: ramp(1, 2, 1), opacity: ramp(1, 0.2, 1.5), tint_green: ramp(1, 0, 1), rotation: ramp(0, 200, 1), z: ramp(0, 9, 1) },
  },
);

const fireworks = () => scene(
  hero,
  { name: 'Camera', path: 'south', speed: 30, orient: 'none', tracks: { zoom: ramp(1, 0.5, 6) }, look: { kind: 'camera' } },
  {
    name: 'Mortar', x: 200, y: 300, tracks: { scale_x: ramp(1, -1, 5) },
    events: [{ name: 'launch', every_seconds: 1.7, emit: { actor: 'Shell', angle: -80, count: 2, arc: 20, gravity: [0, 90], jitter: { speed: 0.3 } } }],
  },
  {
    name: 'Walker', path: 'east', speed: 90, repeat: 'ping-pong', orient: 'flip',
    events: [{
      name: 'step', every: 60,
      emit: { actor: 'Dust', count: 2, angle: 160, life: 0.8, jitter: { angle: 30, speed: 0.5, position: 6, scale: 0.4, seed: 7 } },
    }],
  },
  {
    name: 'Shell', path: 'hop', speed: 100, template: true, hit_radius: 6,
    events: [{ name: 'burst', at: 'end', emit: { actor: 'Spark', count: 5, arc: 360 } }, { name: 'trail', every_seconds: 0.3, emit: { actor: 'Dust', life: 0.4 } }],
  },
  { name: 'Spark', path: 'hop', template: true, hit_radius: 2, events: [{ name: 'pop', time: 0.2, emit: { actor: 'Dust', aim: 'Hero', life: 0.3 } }] },
  { name: 'Dust', path: 'hop', repeat: 'loop', template: true, parent: 'Camera', hit_radius: 1 },
);

/** More particles in a volley than a runtime works on at once. */
export const greatRing = () => scene(
  { name: 'Gun', x: 50, y: 50, events: [{ name: 'ring', time: 1, emit: { actor: 'Bullet', count: 300, arc: 360 } }] }, bullet,
);

/** A dive that locks on a live actor, and a turret that goes on firing at it. */
export const duel = () => scene(
  hero,
  { name: 'Diver', path: 'east', keys: [{ at: 0, wait: 1 }, { at: 'end', duration: 2, to: 'Hero', lock: true }] },
  { name: 'Shadow', keys: [{ at: 0, with: 'Hero' }, { at: 'end', with: 'Hero' }], path: 'hop' },
  { name: 'Turret', x: 400, aim: { actor: 'Hero', delay: 0.3 }, events: [{ name: 'fire', every_seconds: 0.5, emit: { actor: 'Bullet' } }] },
  bullet,
);

/** Many copies, and riders with every reason to jump: their own breaks, and a parent's corners, flips and returns. */
export const troops = () => scene(
  { name: 'Column', path: 'east', speed: 400, repeat: 'loop', spawn: true, copies: { count: 18, interval: 0.07, mirror: 320 } },
  { name: 'Smooth', path: 'ring', repeat: 'loop', copies: { count: 2, interval: 0.3, mirror: 320 }, tracks: { scale_x: ramp(1, 3, 2) } },
  { name: 'Returning', path: 'hop', speed: 100, repeat: 'loop', spawn: true, start: 0.3 },
  { name: 'Turning', path: 'hop', speed: 110, repeat: 'ping-pong' },
  { name: 'Flipping', path: 'hop', speed: 120, repeat: 'ping-pong', orient: 'flip' },
  { name: 'Pacer', parent: 'Smooth', path: 'hop', repeat: 'ping-pong', spawn: true, copies: { count: 3, interval: 0.21 }, wiggle: { amount: 2 } },
  { name: 'Restarter', parent: { actor: 'Smooth', inherit: ['scale'], delay: 0.1 }, path: 'hop', repeat: 'loop' },
  ...['Returning', 'Turning', 'Flipping'].map((parent) => ({ name: `On ${parent}`, parent, x: 30, y: 10 })),
);

/** For each name, a function that gives the project's path. */
export const scenes = {
  'moves, jumps, acceleration and timers': moves,
  'holds': holds,
  'every field of a scene': stored('version-2-scenes'),
  'a swaying formation': stored('relations/formation'),
  'turrets on a boss': stored('relations/turrets'),
  'a scrolling camera': stored('relations/scroll'),
  'a lift, a pet and a camera': stored('relations/lift'),
  'spirals and aimed bursts': patterns,
  'fireworks and dust': fireworks,
};
