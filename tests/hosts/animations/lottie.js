import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { packagePath } from '../support/packages.js';
import { assertNear, awkwardNames, awkwardProject, events, exportProject, level, levelGroups, root, run } from '../support/swoop.js';
import { withPage } from './pages.js';
import { assertLooksLike, picturedScenes, readPng } from './scenes.js';

const probe = process.env.SWOOP_RLOTTIE ?? `${root}build/test/tests/hosts/rlottie-probe`;

async function load(page, file) {
  await page.addScriptTag({ path: packagePath('lottie-web/build/player/lottie_light.min.js') });
  await page.evaluate((path) => new Promise((resolve, reject) => {
    const container = document.body.appendChild(document.createElement('div'));
    container.style.cssText = 'position: fixed; inset: 0';
    window.animation = window.lottie.loadAnimation({ container, path, autoplay: false, loop: false });
    window.animation.addEventListener('loaded_images', resolve);
    window.animation.addEventListener('DOMLoaded', () => window.animation.imagePreloader.totalImages || resolve());
    window.animation.addEventListener('error', (error) => reject(error.nativeError));
  }), file);
}

async function readPoses(page) {
  return JSON.parse(await page.evaluate(() => JSON.stringify(Array.from({ length: window.animation.totalFrames }, (_, frame) => {
    const isShown = ({ layerElement, baseElement }) => (baseElement ?? layerElement).style.display !== 'none';
    window.animation.goToAndStop(frame, true);
    return Object.fromEntries(window.animation.renderer.elements.filter((layer) => layer?.data.extras && isShown(layer)).map((layer) => {
      const { a, b, c, d, e, f } = layer.layerElement.transform.baseVal.consolidate().matrix.translate(...layer.data.ks.a.k);
      const frames = layer.elements?.filter(isShown).map((image) => Number(image.data.nm.slice('frame '.length)));
      return [layer.data.nm, {
        matrix: [a, b, c, d, e, f],
        opacity: Number(layer.layerElement.getAttribute('opacity')),
        ...frames && { sheetFrame: frames.length === 1 ? frames[0] : frames },
      }];
    }));
  }))));
}

/** rlottie tells only of shapes, so each actor's look gives way to a triangle, whose corners give its matrix. */
function readRlottiePoses(file) {
  const data = JSON.parse(fs.readFileSync(file, 'utf8'));
  const none = [[0, 0], [0, 0], [0, 0]];
  for (const layer of data.layers.filter(({ extras }) => extras)) {
    const v = [[0, 0], [100, 0], [0, 100]].map(([x, y]) => [x + layer.ks.a.k[0], y + layer.ks.a.k[1]]);
    Object.assign(layer, { ty: 4, refId: undefined, shapes: [
      { ty: 'sh', ks: { a: 0, k: { c: true, i: none, o: none, v } } },
      { ty: 'fl', c: { a: 0, k: [0, 0, 0, 1] }, o: { a: 0, k: 100 } },
    ] });
  }
  fs.writeFileSync(`${file}.json`, JSON.stringify(data));
  return run(probe, [`${file}.json`]).stdout.trim().split('\n').map((line) => Object.fromEntries(
    JSON.parse(line).flatMap((found, i) => {
      if (!found) return [];
      assert.ok(data.layers[i].extras, `the probe read a triangle from ${data.layers[i].nm}, which has none`);
      const [x, y, ax, ay, bx, by, opacity] = found;
      return [[data.layers[i].nm, { matrix: [...[ax - x, ay - y, bx - x, by - y].map((side) => side / 100), x, y], opacity }]];
    })));
}

function drawWithRlottie(file, frame, [width, height]) {
  const data = run(probe, [file, String(frame)], { encoding: 'buffer' }).stdout;
  for (let i = 0; i < data.length; i += 4) {
    const white = 255 - data[i + 3];
    data.writeUInt32BE((data[i + 2] + white) * 2 ** 24 + ((data[i + 1] + white) << 16) + ((data[i] + white) << 8) + 255, i);
  }
  return { width, height, data };
}

const readMarkers = (page) => page.evaluate(() => window.animation.markers.map(({ payload, time }) => [payload.name, time]));

for (const scene of picturedScenes) {
  test(`lottie-web plays ${scene.name}`, async (t) => {
    const { file } = exportProject(scene.load().file, 'lottie', 'scene.json');
    await withPage('/', scene.size, async (page) => {
      await load(page, file);
      scene.check(t, await readPoses(page));
      const [markers, wanted] = [await readMarkers(page), events(scene.file)];
      assert.deepEqual(markers.map(([name]) => name), wanted.map(({ event }) => event));
      markers.forEach(([, frame], i) => assertNear(frame / scene.fps, wanted[i].time, 1e-5, 'a marker'));
      for (const { frame, picture } of scene.stills()) {
        await page.evaluate((at) => window.animation.goToAndStop(at, true), frame);
        assertLooksLike(t, readPng(await page.screenshot()), picture, `lottie-${scene.name}-${frame}`);
      }
    });
  });

  test(`rlottie plays ${scene.name}`, (t) => {
    const { file } = exportProject(scene.load().file, 'lottie', 'scene.json');
    scene.check(t, readRlottiePoses(file));
    for (const { frame, picture } of scene.stills()) {
      assertLooksLike(t, drawWithRlottie(file, frame, scene.size), picture, `rlottie-${scene.name}-${frame}`);
    }
  });
}

test('awkward names come back from Lottie', async () => {
  const { file } = exportProject(awkwardProject(), 'lottie', 'scene.json');
  assert.deepEqual(Object.keys(readRlottiePoses(file)[0]).sort(), [...awkwardNames].sort());
  await withPage('/', [64, 64], async (page) => {
    await load(page, file);
    assert.deepEqual(Object.keys((await readPoses(page))[0]).sort(), [...awkwardNames].sort());
    assert.deepEqual(await readMarkers(page), awkwardNames.map((name) => [name, 30]));
  });
});

test('lottie-web goes to a scene’s marker, and keeps its groups', async () => {
  const { file } = exportProject(level, 'lottie', 'scene.json');
  await withPage('/', [64, 64], async (page) => {
    await load(page, file);
    assert.deepEqual(await readMarkers(page), [['start', 0], ['fire', 90], ['fire', 105], ['fire', 330], ['fire', 345], ['boss', 360]]);
    const found = await page.evaluate(() => {
      const { extras, layers, markers } = window.animation.animationData;
      window.animation.goToAndStop('boss');
      return [window.animation.currentFrame, markers.at(-1).extras, extras.groups, layers.find(({ nm }) => nm === 'Escort').extras.groups];
    });
    assert.deepEqual(found, [360, { data: { music: 2 } }, levelGroups, ['Wave 1', 'Escort']]);
  });
  assert.match(exportProject(level, 'lottie', 'scene.json', ['--duration', 5]).warnings, /markers come after.*boss/);
});
