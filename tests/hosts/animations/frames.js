// GIF and PNG, decoded by libraries that share no code with those that wrote them.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { require } from '../support/packages.js';
import { assertNear, cli, exportProject, samples, scratch, writeProject } from '../support/swoop.js';
import { comparePictures, readPng, scenes, tricky } from './scenes.js';

const omggif = require('omggif');

function exportPng(project, flags) {
  const folder = path.dirname(exportProject(project, 'png', 'frame.png', flags).file);
  const names = fs.readdirSync(folder).sort();
  assert.deepEqual(names, names.map((_, i) => `frame-${String(i).padStart(4, '0')}.png`));
  return names.map((name) => readPng(fs.readFileSync(path.join(folder, name))));
}

/** Each picture as it stands on screen, with the hundredth of a second at which it `ends`. */
function exportGif(project, flags) {
  const reader = new omggif.GifReader(fs.readFileSync(exportProject(project, 'gif', 'scene.gif', flags).file));
  const { width, height } = reader;
  const screen = Buffer.alloc(4 * width * height);
  let ends = 0;
  const pictures = Array.from({ length: reader.numFrames() }, (_, i) => {
    const frame = reader.frameInfo(i);
    reader.decodeAndBlitFrameRGBA(i, screen);
    const picture = { width, height, data: Buffer.from(screen), ends: ends += frame.delay };
    for (let y = frame.y; frame.disposal === 2 && y < frame.y + frame.height; y++) {
      screen.fill(0, 4 * (y * width + frame.x), 4 * (y * width + frame.x + frame.width));
    }
    return picture;
  });
  return { pictures, loops: reader.loopCount() === 0, at: (time) => pictures.find((picture) => picture.ends > 100 * time + 0.5) };
}

/** The middle of whatever is not white. */
function findCentre({ width, data }) {
  let [sum, x, y] = [0, 0, 0];
  for (let i = 0; i < data.length / 4; i++) {
    const weight = (255 - data[4 * i]) * data[4 * i + 3];
    sum += weight;
    x += weight * (i % width + 0.5);
    y += weight * (Math.floor(i / width) + 0.5);
  }
  return [x / sum, y / sum];
}

function dotProject() {
  const project = writeProject({
    stage: { width: 160, height: 120, fps: 25 },
    paths: [{ name: 'p', nodes: [{ x: 20, y: 20, out: [200, 0] }, { x: 30, y: 100, in: [90, 0] }] }],
    actors: [{ name: 'dot', path: 'p', keys: [{ at: 0 }, { at: 1, duration: 2, ease: 'sine-in-out' }], look: { kind: 'sprite', file: 'dot.svg' } }],
  });
  fs.writeFileSync(path.join(path.dirname(project), 'dot.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle cx="10" cy="10" r="8"/></svg>');
  return project;
}

test('a GIF has the colour of a tint that lasts for one frame', () => {
  const flash = [[0, 1], [0.08, 0], [0.12, 1]].map(([time, value]) => ({ time, value, ease: 'hold' }));
  const project = writeProject({
    stage: { width: 16, height: 16, duration: 0.4 },
    actors: [{ name: 'hit', x: 8, y: -8, color: '#c0c0c0', look: { shape: 'square', size: [60, 60] }, tracks: { tint_green: flash } }],
  });
  assert.deepEqual([...exportGif(project).at(0.08).data.subarray(0, 3)], [0xc0, 0, 0xc0]);
});

test('a dot is where the runtime puts it on every frame of PNG and GIF', (t) => {
  const project = dotProject();
  const rows = samples(project);
  const [pngs, gif] = [exportPng(project), exportGif(project, ['--no-loop'])];
  let worst = 0;
  assert.equal(pngs.length, rows.length);
  assert.equal(gif.loops, false);
  rows.forEach((row, i) => {
    for (const [x, y] of [pngs[i], gif.at(row.time)].map(findCentre)) worst = Math.max(worst, Math.hypot(x - row.x, y - row.y));
  });
  t.diagnostic(`worst error ${worst.toFixed(4)} px`);
  assertNear(worst, 0, 0.1, 'the dot');
  assert.equal(pngs[0].data[3], 0);
});

for (const scene of scenes) {
  test(`the GIF of ${scene.name} has the frames of its PNG files`, () => {
    const flags = ['--scale', 240 / scene.load().size[0], '--fps', 2, '--loop'];
    const [pngs, gif] = [exportPng(scene.file, flags), exportGif(scene.file, flags)];
    assert.ok(gif.loops);
    assert.equal(gif.pictures.at(-1).ends, 50 * pngs.length);
    assert.equal(pngs[0].width, 240);
    pngs.forEach((picture, i) => assertNear(comparePictures(gif.at(i / 2), picture), 0, 4, `frame ${i}`));
  });
}

test('a GIF keeps time at a rate that does not divide a second, and can be transparent', () => {
  const project = dotProject();
  const { pictures, at } = exportGif(project, ['--fps', 30, '--transparent']);
  assert.equal(pictures.at(-1).ends, 200);
  assert.equal(at(1).data[3], 0);
  const [{ x, y }] = samples(project, ['--time', 1]);
  assertNear(Math.hypot(findCentre(at(1))[0] - x, findCentre(at(1))[1] - y), 0, 0.5, 'the dot, with no trail');
});

test('the comparison of pictures notices a wrong frame', () => {
  const pngs = exportPng(tricky.file, ['--duration', 0.8]);
  assert.ok(comparePictures(pngs.at(-1), pngs.at(-2)) > 48);
});

test('a GIF has the same bytes on any number of threads', () => {
  const scene = scenes.find(({ name }) => name === 'cutscene');
  const [one, four] = ['1', '4'].map((threads) => {
    const file = path.join(scratch(), 'scene.gif');
    cli(['export', scene.file, '-f', 'gif', '-o', file, '--fps', 1, '--duration', 3], { env: { OMP_NUM_THREADS: threads } });
    return fs.readFileSync(file);
  });
  assert.ok(one.equals(four));
});
