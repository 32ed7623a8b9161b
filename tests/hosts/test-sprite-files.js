// Sprites look and play in Swoop as in the tools that write them.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { importProject, makeProject, onDisplay, runGodot4 } from './support/godot4.js';
import { require } from './support/packages.js';
import { exportProject, root, run, scratch, writeProject } from './support/swoop.js';

const { PNG } = require('pngjs');

const SIDE = 64;

/** Each pixel's colour, or 0 where it is clear. */
function readPixels(file) {
  const { data } = PNG.sync.read(fs.readFileSync(file));
  return Array.from({ length: data.length / 4 }, (_, i) => (data[4 * i + 3] ? data.readUInt32BE(4 * i) : 0)).join();
}

/** Gives the pixels of a step, with the sprite in the middle of the stage. */
function play(file, resting, fps, duration) {
  const project = writeProject({
    stage: { width: SIDE, height: SIDE, fps, duration },
    actors: [{ name: 'a', x: SIDE / 2, y: SIDE / 2, look: { kind: 'sprite', file, crisp: true, resting } }],
  });
  const exported = exportProject(project, 'png', 'step.png');
  assert.equal(exported.warnings, '');
  return (step) => readPixels(exported.file.replace(/\.png$/, `-${String(step).padStart(4, '0')}.png`));
}

// No frame ends on a step of 1/20 s, where rounding would decide.
const spriteFrames = `[gd_resource type="SpriteFrames" format=3]
[ext_resource type="Texture2D" path="res://corners.png" id="1"]
[sub_resource type="AtlasTexture" id="trimmed"]
atlas = ExtResource("1")
region = Rect2(0, 0, 8, 4)
margin = Rect2(2, 1, 4, 6)
[sub_resource type="AtlasTexture" id="turned"]
atlas = ExtResource("1")
region = Rect2(8, 0, 4, 8)
[sub_resource type="AtlasTexture" id="nested"]
atlas = SubResource("turned")
region = Rect2(0, 2, 4, 4)
[resource]
animations = [{
"frames": [{"duration": 1.0, "texture": SubResource("trimmed")}, {"duration": 2.5, "texture": ExtResource("1")},
{"duration": 1.0, "texture": null}, {"duration": 1.0, "texture": SubResource("nested")}],
"loop": true, "name": &"walk", "speed": 7.3
}, {
"frames": [{"duration": 1.0, "texture": SubResource("turned")}, {"duration": 1.0, "texture": SubResource("trimmed")}],
"loop": false, "name": &"fall", "speed": 4.3
}]
`;

test('a SpriteFrames plays as in Godot 4', () => {
  const folder = makeProject(`[display]\nwindow/size/viewport_width=${SIDE}\nwindow/size/viewport_height=${SIDE}`);
  fs.copyFileSync(path.join(root, 'tests/data/sprites/corners.png'), path.join(folder, 'corners.png'));
  fs.copyFileSync(path.join(root, 'tests/hosts/support/play_sprite_frames.gd'), path.join(folder, 'play.gd'));
  fs.writeFileSync(path.join(folder, 'frames.tres'), spriteFrames);
  importProject(folder);
  runGodot4(folder, ['--fixed-fps', '20', '-s', 'play.gd'], { display: onDisplay });
  for (const [clip, count] of [['walk', 4], ['fall', 2]]) {
    const swoop = play(path.join(folder, 'saved.tres'), clip, 20, 1.2);
    const steps = Array.from({ length: 24 }, (_, i) => readPixels(path.join(folder, `${clip}-${i + 1}.png`)));
    const frames = [...new Set(steps)];
    assert.equal(frames.length, count);
    assert.deepEqual(steps.map((_, i) => frames.indexOf(swoop(i + 1))), steps.map((pixels) => frames.indexOf(pixels)), clip);
  }
});

const hundredths = [4, 12, 8, 16];

for (const [name, options] of [
  ['optimized.gif', ['-layers', 'Optimize']],
  ['interlaced.gif', ['-interlace', 'GIF']],
  ['previous.gif', ['-set', 'dispose', 'Previous', '-trim']],
  ['background.gif', ['-set', 'dispose', 'Background', '-trim']],
  ['lossless.webp', ['-define', 'webp:lossless=true']],
]) {
  test(`${name} plays as ImageMagick puts it together`, () => {
    const folder = scratch();
    const file = path.join(folder, name);
    const frames = ['red', 'lime', 'blue', 'yellow'].flatMap((color, i) => [
      '(', '-delay', String(hundredths[i]), '-size', `${SIDE}x${SIDE}`, 'xc:none', '+antialias', '-fill', color,
      '-draw', `circle ${12 + 9 * i},${15 + 7 * i} ${4 + 9 * i},${15 + 7 * i}`, ')',
    ]);
    run('convert', [...frames, ...options, '-loop', '0', file]);
    run('convert', [file, '-background', 'none', '-coalesce', `PNG32:${folder}/frame-%d.png`]);
    const wanted = hundredths.map((_, i) => readPixels(path.join(folder, `frame-${i}.png`)));
    // ImageMagick 6 gives a WebP's frames each other's times, so they are read back.
    const times = run('identify', ['-format', '%T ', file]).stdout.trim().split(' ');
    const steps = times.flatMap((time, i) => Array(time / 4).fill(i));
    const swoop = play(file, 'all', 25, 2 * steps.length / 25);
    assert.deepEqual([...steps, ...steps].map((_, step) => wanted.indexOf(swoop(step))), [...steps, ...steps]);
  });
}
