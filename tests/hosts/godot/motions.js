// The motions that the cases in this folder play.
import fs from 'node:fs';
import path from 'node:path';
import { exportProject, level, projects, root, scratch, writeProject } from '../support/swoop.js';

const hold = (value) => [{ time: 0, value }];
const ramp = (from, to) => [{ time: 0, value: from }, { time: 2, value: to }];

/** The walker's line is 300 px long, at 3 across for 4 down. */
const cast = (walkerSpeed) => ({
  stage: { duration: 4 },
  paths: [
    { name: 'slope', nodes: [{ x: 10, y: 10 }, { x: 190, y: 250 }] },
    { name: 'level', nodes: [{ x: 0, y: 20 }, { x: 300, y: 20 }] },
    { name: 'shaft', nodes: [{ x: 0, y: 0 }, { x: 60, y: -80 }] },
  ],
  actors: [
    {
      name: 'walker', path: 'slope', speed: walkerSpeed, spawn: true, copies: { count: 2, interval: 0.5 }, tracks: { opacity: hold(0.5) },
      events: [{ name: 'hello', time: 0.25, data: { count: 3, ratio: 0.5, ids: [7] } }, { name: 'bye', at: 'end' }],
    },
    { name: 'slider', path: 'level', speed: 100, orient: 'none' },
    { name: 'looper', path: 'level', speed: 300, repeat: 'loop' },
    { name: 'lift', path: 'shaft', speed: 100, repeat: 'ping-pong' },
    { name: 'ferry', path: 'level', speed: 200, repeat: 'ping-pong' },
    { name: 'flipper', path: 'level', speed: 200, repeat: 'ping-pong', orient: 'flip' },
    { name: 'lens', tracks: { zoom: hold(4) } },
    { name: 'raider', x: 100, y: 20, look: { kind: 'sprite', file: 'art/raider.svg', grid: { columns: 3 }, fps: 2.5 } },
    {
      name: 'guard', look: { kind: 'sprite', file: 'art/guard.json' },
      tracks: { clip: [{ time: 0, value: 'idle' }, { time: 1, value: 'walk' }, { time: 9, value: 'walk' }] },
    },
    {
      name: 'busy', path: 'slope', speed: 100, spawn: true, start: 0.5, copies: { count: 2, offset: [5, 7], mirror: 200 },
      tracks: { z: ramp(0, 20), scale_x: ramp(1, 3), opacity: ramp(1, 0), rotation: ramp(0, 40) },
    },
  ],
});

/** The boss fires a ring of four from (50, 20) at 0.5 s, and from (150, 20) at 1.5 s. */
export const battle = {
  paths: [
    { name: 'level', nodes: [{ x: 0, y: 20 }, { x: 300, y: 20 }] },
    { name: 'down', nodes: [{ x: 0, y: 0 }, { x: 0, y: 100 }] },
  ],
  actors: [
    {
      name: 'Boss', path: 'level', speed: 100, orient: 'none',
      events: [0.5, 1.5].map((time) => ({ name: 'ring', time, emit: { actor: 'Bullet', count: 4, arc: 360 } })),
      moves: [{ name: 'Flee', path: 'down', on_call: true, from_here: true }],
    },
    { name: 'Hero', x: 300, y: 200, live: true },
    {
      name: 'Turret', y: 10, parent: 'Boss', aim: 'Hero',
      events: [{ name: 'shot', every_seconds: 0.3, emit: { actor: 'Shot', aim: 'Hero', life: 1, jitter: { angle: 5 } } }],
    },
    { name: 'Glow', look: { additive: true }, tracks: { tint_red: ramp(1, 0) } },
    { name: 'Bullet', path: 'level', speed: 100, template: true, hit_radius: 3, look: { additive: true }, tracks: { tint_green: hold(0) } },
    { name: 'Shot', path: 'level', template: true },
  ],
};

export function writeMotions(folder) {
  const write = (project, format, name) => exportProject(project, format, path.join(folder, name));
  const beside = scratch();
  fs.cpSync(path.join(root, 'data/examples/art'), path.join(beside, 'art'), { recursive: true });
  for (const [stem, speed] of [['cast', 150], ['slower', 100]]) {
    const project = writeProject(cast(speed), beside);
    write(project, 'binary', `${stem}.swoopm`);
    write(project, 'json', `${stem}.json`);
  }

  write(writeProject(battle), 'binary', 'battle.swoopm');
  write(level, 'binary', 'level.swoopm');

  const typed = path.join(beside, 'typed.swoop');
  fs.writeFileSync(typed, `{"swoop": 1, "actors": [{"name": "[0.12345678901234567, 1]",
    "data": {"int": 3, "float": 3.0, "big": 9007199254740993, "text": "3", "data": [-2, 2.5, [{"a": 0}], null]}}]}`);
  write(typed, 'binary', 'typed.swoopm');
  write(typed, 'json', 'typed.json');
  fs.writeFileSync(path.join(folder, 'respaced.json'), fs.readFileSync(path.join(folder, 'typed.json'), 'utf8').replaceAll('": ', '"\r\n\t:'));

  fs.mkdirSync(path.join(folder, 'examples'));
  const more = ['version-1.looks', 'telling'].map((name) => ({ name, file: path.join(root, `tests/data/${name}.swoop`) }));
  for (const { name, file } of [...projects, ...more]) {
    write(file, 'binary', `examples/${name}.swoopm`);
  }
}
