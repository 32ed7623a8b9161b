import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { packagePath, require } from '../support/packages.js';
import { assertNear, awkwardNames, awkwardProject, events, exportProject, level, levelGroups, writeProject } from '../support/swoop.js';
import { withPage } from './pages.js';
import { assertLooksLike, glowingProject, loadFlight, readPng, related, scenes, tricky } from './scenes.js';

const validator = require('gltf-validator');

async function exportValid(project, flags) {
  const { file } = exportProject(project, 'gltf', 'scene.glb', flags);
  const { issues } = await validator.validateBytes(fs.readFileSync(file));
  assert.deepEqual(issues.messages.filter(({ severity }) => severity < 2), []);
  return file;
}

/** Leaves `gltf`, `movers` by name, and `seek` in the page. */
function load(page, file, animation = 'motion') {
  return page.evaluate(async ([url, loader, clip]) => {
    const THREE = await import('three');
    const gltf = await new (await import(loader)).GLTFLoader().loadAsync(url);
    const mixer = new THREE.AnimationMixer(gltf.scene);
    const action = mixer.clipAction(THREE.AnimationClip.findByName(gltf.animations, clip)).setLoop(THREE.LoopOnce);
    const seek = (time) => {
      Object.assign(action.reset().play(), { clampWhenFinished: true });
      mixer.setTime(time);
      gltf.scene.updateMatrixWorld();
    };
    Object.assign(window, { THREE, gltf, seek, movers: new Map(gltf.scene.children.map((node) => [node.userData.name, node])) });
  }, [file, packagePath('three/examples/jsm/loaders/GLTFLoader.js'), animation]);
}

/** In pixels, as Scene.check() takes them. */
async function readPoses(page, scene, unit, onGround) {
  return JSON.parse(await page.evaluate(([times, scale, down, sign]) => JSON.stringify(times.map((time) => {
    window.seek(time);
    return Object.fromEntries([...window.movers].flatMap(([name, node]) => {
      const shown = node.children.filter((child) => child.scale.x > 0.5);
      const m = node.matrixWorld.elements;
      const frame = shown[0]?.userData.name.match(/#frame(\d+)$/);
      return shown.length !== 1 ? [] : [[name, {
        matrix: [m[0], sign * m[down], sign * m[4 * down], m[5 * down], m[12] * scale, sign * m[12 + down] * scale],
        z: m[15 - down] * scale,
        ...frame && { sheetFrame: Number(frame[1]) },
      }]];
    }));
  })), [scene.times, unit, onGround ? 2 : 1, onGround ? 1 : -1]));
}

function checkPoses(t, scene, shown) {
  scene.check(t, shown, 'local');
  scene.frames.forEach(({ poses }, i) => {
    for (const [name, pose] of poses) if (pose.visible) assertNear(shown[i][name].z, pose.z, 0.1, `z of ${name}`);
  });
}

/** Where each copy lands in the picture, through the camera that is on stage. */
async function checkCameras(page, scene) {
  const seen = await page.evaluate((frames) => frames.map(([time, name, points]) => {
    window.seek(time);
    const camera = window.movers.get(name).children[0];
    return points.map((point) => new window.THREE.Vector3(...point).project(camera).toArray());
  }), scene.frames.map(({ time, camera, poses }) => [time, camera.actor, [...poses.values()].map(({ x, y }) => [x / 50, 0, y / 50])]));
  scene.frames.forEach(({ poses }, i) => [...poses.values()].forEach(({ screen }, j) => {
    const [x, y, depth] = seen[i][j];
    assertNear((1 + x) * scene.size[0] / 2, screen[4], 0.1, `x on frame ${i}`);
    assertNear((1 - y) * scene.size[1] / 2, screen[5], 0.1, `y on frame ${i}`);
    assert.ok(Math.abs(depth) < 1);
  }));
}

async function checkPicture(t, page, scene, { frame, time, picture }) {
  await page.evaluate(([at, name, size, background]) => {
    window.renderer ??= new window.THREE.WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
    window.seek(at);
    window.renderer.setSize(...size);
    window.renderer.setClearColor(background);
    window.renderer.render(window.gltf.scene, window.movers.get(name).children[0]);
    document.body.append(window.renderer.domElement);
  }, [time, scene.frames[frame].camera.actor, scene.size, scene.background]);
  assertLooksLike(t, readPng(await page.screenshot()), picture, `gltf-${scene.name}-${frame}`);
}

/** A channel of KHR_animation_pointer, which three.js does not play, as a function of time. */
function readPointer(page, pointer, times) {
  return page.evaluate(async ([wanted, at]) => {
    const { parser } = window.gltf;
    const { channels, samplers } = parser.json.animations[0];
    const { input, output } = samplers[channels.find((c) => c.target.extensions?.KHR_animation_pointer.pointer === wanted).sampler];
    const [keys, values] = await Promise.all([input, output].map((i) => parser.getDependency('accessor', i)));
    return at.map((time) => {
      const i = Math.min(keys.array.findLastIndex((key) => key <= time), keys.count - 2);
      const [from, to] = [i, i + 1].map((key) => values.getComponent(key, values.itemSize - 1));
      return window.THREE.MathUtils.mapLinear(time, keys.array[i], keys.array[i + 1], from, to);
    });
  }, [pointer, times]);
}

for (const scene of scenes) {
  test(`three.js plays ${scene.name}, and the validator accepts it`, async (t) => {
    const file = await exportValid(scene.load().file);
    await withPage('/', scene.size, async (page) => {
      await load(page, file);
      checkPoses(t, scene, await readPoses(page, scene, 100, false));
      const found = await page.evaluate(() => window.gltf.animations[0].userData.events);
      const wanted = events(scene.file);
      assert.deepEqual(found.map((e) => [e.name, e.actor, e.copy, e.data]),
        wanted.map((e) => [e.event, e.actor, e.copy, e.data ? JSON.parse(e.data) : undefined]));
      found.forEach(({ time }, i) => assertNear(time, wanted[i].time, 1e-5, 'an event'));
    });
  });
}

test('three.js plays a move by its name, with all that rides on its actor', async (t) => {
  const scene = loadFlight();
  const file = await exportValid(related.file);
  await withPage('/', scene.size, async (page) => {
    await load(page, file, 'boss/Flee');
    checkPoses(t, scene, await readPoses(page, scene, 100, false));
    const clips = await page.evaluate(() => window.gltf.animations.map(({ name, userData }) => [name, userData]));
    assert.deepEqual(clips.map(([name]) => name), ['motion', 'boss/main', 'boss/Circle', 'boss/Flee', 'rider/main', 'rider/Off']);
    assert.equal(clips[2][1].loop, true);
    assert.deepEqual(clips[3][1].events, [0, 1].map((copy) => ({ time: 0.5, name: 'gone', actor: 'boss', copy })));
  });
});

test('each format names the particles, tints and additive looks that it leaves out', () => {
  const project = glowingProject({ actor: 'spark', count: 1001, arc: 360 });
  const losses = { particles: /particles.*: “red”/, adding: /“green” covers/, tint: /“tinted” .*tint|tint of “tinted”/, template: /spark/ };
  const expected = {
    'gltf.glb': ['particles', 'adding', 'tint'],
    'lottie.json': ['particles', 'adding', 'tint'],
    'svg.svg': ['particles'],
    'godot4.tscn': ['particles'],
    'csv.csv': ['particles'],
    'gif.gif': [],
  };
  for (const [output, names] of Object.entries(expected)) {
    const { warnings } = exportProject(project, output.split('.')[0], output);
    assert.deepEqual(Object.keys(losses).filter((name) => losses[name].test(warnings)), names, output);
  }
});

test('three.js draws a glTF scene on the ground, through perspective cameras', async (t) => {
  const scene = tricky.load();
  const file = await exportValid(scene.file, ['--plane', 'xz', '--pixels-per-meter', 50, '--lens', 'perspective']);
  await withPage('/', scene.size, async (page) => {
    await load(page, file);
    checkPoses(t, scene, await readPoses(page, scene, 50, true));
    await checkCameras(page, scene);
    for (const still of scene.stills()) await checkPicture(t, page, scene, still);
  });
});

test('glTF carries opacity and an orthographic zoom by pointer', async (t) => {
  const scene = tricky.load();
  const file = await exportValid(scene.file);
  await withPage('/', scene.size, async (page) => {
    await load(page, file);
    const { nodes, meshes } = await page.evaluate(() => window.gltf.parser.json);
    const { material } = meshes[nodes.find(({ name }) => name === 'jumper#shape').mesh].primitives[0];
    const opacities = await readPointer(page, `/materials/${material}/pbrMetallicRoughness/baseColorFactor`, scene.times);
    const heights = await readPointer(page, '/cameras/0/orthographic/ymag', scene.times);
    scene.frames.forEach(({ poses, cameras }, i) => {
      assertNear(opacities[i], poses.get('jumper').opacity, 0.002, 'opacity');
      assertNear(heights[i] * 100, 150 / cameras.get('wide').zoom, 0.1, 'half the view');
    });
    await checkPicture(t, page, scene, scene.stills()[1]); // through the camera that does not zoom
  });
});

test('awkward names come back from glTF, and their nodes move', async () => {
  const file = await exportValid(awkwardProject());
  await withPage('/', [64, 64], async (page) => {
    await load(page, file);
    const found = await page.evaluate(() => {
      window.seek(9);
      return [...window.movers].map(([name, node], i) => [name, window.gltf.animations[0].userData.events[i].name, Math.round(node.position.x * 100)]);
    });
    assert.deepEqual(found, awkwardNames.map((name) => [name, name, 220]));
  });
});

test('glTF is valid with nothing in it, and with nothing that moves', async () => {
  await exportValid(writeProject({}));
  await exportValid(writeProject({ actors: [{ name: 'a', x: 5, events: [{ name: 'e', time: 1 }] }] }));
});

test('three.js finds the groups and markers of a glTF scene', async () => {
  const file = await exportValid(level);
  await withPage('/', [64, 64], async (page) => {
    await load(page, file);
    const [{ events: fired, markers, groups }, escort] = await page.evaluate(() => [window.gltf.animations[0].userData, window.movers.get('Escort').userData]);
    assert.deepEqual(fired.map(({ actor }) => actor), ['scouts', 'scouts', 'Again/scouts', 'Again/scouts']);
    assert.deepEqual(markers, [{ time: 0, name: 'start' }, { time: 6, name: 'boss', data: { music: 2 } }]);
    assert.deepEqual([groups, escort.groups], [levelGroups, ['Wave 1', 'Escort']]);
  });
  assert.match(exportProject(writeProject({ markers: [{ name: 'a', time: 1 }] }), 'gltf', 'scene.glb').warnings, /markers are left out/);
});
