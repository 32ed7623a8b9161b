// Draws the motion on a canvas and works the controls. SPDX-License-Identifier: MIT
export {};

/**
 * @typedef {'x' | 'y' | 'z' | 'rotation' | 'scaleX' | 'scaleY' | 'opacity' | 'tintR' | 'tintG' | 'tintB' | 'sheetFrame'} Field
 * @typedef {Record<Field, number>} Pose what a copy's pose and a particle both have
 * @typedef {{ actor: number, pose: Pose }} Figure
 * @typedef {{ image: number, box: [number, number, number, number], crisp: boolean }} Frame
 * @typedef {{ color: string, corners: number[], lit: number }} Shape
 * @typedef {{ shape?: Shape, frames?: Record<number, Frame>, camera?: [number, number] }} Look
 * @typedef {object} Drawing
 * @property {[number, number]} size of the picture
 * @property {string} [background]
 * @property {Frame} [backdrop] with its box in the scene
 * @property {number} light the share of white in a shape's lighter half
 * @property {[number, number][]} cuts a time, and the actor that is the camera from then on; in order
 * @property {Look[]} looks one for each actor
 * @property {string[]} pathColors
 * @property {string[]} images
 */

const EVENT_SECONDS = 1.5;
const EVENT_LINES = 6;
const CUT_SLACK = 1e-9; // as in the runtime, a time this near before a break counts as on it
const RADIANS = Math.PI / 180;

/** @param {string} selector @returns {any} */
const find = (selector) => document.querySelector(selector);

/** @type {typeof import('../../../runtime/js/swoop.js').Motion} */
const Motion = Reflect.get(globalThis, 'SwoopMotion');
const motion = new Motion(find('#motion').textContent);
/** @type {typeof import('../../../runtime/js/swoop.js').Player} */
const Player = Reflect.get(globalThis, 'SwoopPlayer');
const player = new Player(motion);
const particles = player.particles();
/** @type {Drawing} */
const drawing = JSON.parse(find('#drawing').textContent);
/** @type {HTMLCanvasElement} */
const canvas = find('canvas');
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
const tinter = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));
/** @type {HTMLInputElement} */
const scrubber = find('#time');
const images = drawing.images.map((src) => Object.assign(new Image(), { src }));
const duration = Math.max(motion.duration, 1 / motion.fps);

let time = 0;
let request = 0; // for the next animation frame, while it plays

/** The one that is shown alone, if any. @type {import('../../../runtime/js/swoop.js').Group | undefined} */
let group;
let shownActors = new Set(motion.actors);

/** The camera that the scene is seen through now, if it has one. */
function findCamera() {
  const cut = drawing.cuts.filter(([from]) => from <= time + CUT_SLACK).pop();
  if (!cut) return undefined;
  const [, actor] = cut;
  return { size: drawing.looks[actor].camera, pose: motion.actors[actor].pose(time) };
}

/** Fits the picture to the canvas, and looks through the camera. */
function frameShot() {
  const camera = findCamera();
  const [width, height] = camera?.size ?? drawing.size;
  const fit = Math.min(canvas.width / drawing.size[0], canvas.height / drawing.size[1]) *
    Math.min(motion.width / width, motion.height / height);

  context.translate(canvas.width / 2, canvas.height / 2);
  context.scale(fit, fit);
  context.beginPath();
  context.rect(-width / 2, -height / 2, width, height);
  context.clip();
  context.fillStyle = drawing.background ?? '#fff';
  context.fillRect(-width / 2, -height / 2, width, height);
  if (camera) {
    context.scale(camera.pose.zoom, camera.pose.zoom);
    context.rotate(-camera.pose.rotation * RADIANS);
    context.translate(-camera.pose.x, -camera.pose.y);
  } else {
    context.translate(-width / 2, -height / 2);
  }
}

/** @param {Frame} backdrop */
function drawBackdrop({ image, box, crisp }) {
  context.imageSmoothingEnabled = !crisp;
  context.drawImage(images[image], ...box);
}

function drawPaths() {
  context.lineWidth = 2;
  motion.paths.forEach((path, i) => {
    context.beginPath();
    for (const [x, y, a, b, c, d, e, f] of path.segments) {
      context.lineTo(x, y);
      if (c === undefined) context.lineTo(a, b);
      else context.bezierCurveTo(a, b, c, d, e, f);
    }
    context.strokeStyle = drawing.pathColors[i];
    context.stroke();
  });
}

/** @param {number[]} corners @param {number} count @param {string} color */
function fillPolygon(corners, count, color) {
  context.beginPath();
  for (let i = 0; i < count; i++) context.lineTo(corners[2 * i], corners[2 * i + 1]);
  context.fillStyle = color;
  context.fill();
}

/** @param {string} color as #rrggbb @param {Pose} pose @param {number} alpha */
function tintColor(color, { tintR, tintG, tintB }, alpha = 1) {
  const parts = [tintR, tintG, tintB].map((tint, i) => tint * parseInt(color.slice(1 + 2 * i, 3 + 2 * i), 16));
  return `rgb(${parts.join(' ')} / ${alpha})`;
}

/** The result lasts until the next call. @param {HTMLImageElement} image @param {Pose} pose */
function tintImage(image, pose) {
  if (pose.tintR * pose.tintG * pose.tintB === 1) return image;
  tinter.canvas.width = image.width;
  tinter.canvas.height = image.height;
  tinter.drawImage(image, 0, 0);
  tinter.globalCompositeOperation = 'multiply';
  tinter.fillStyle = tintColor('#ffffff', pose);
  tinter.fillRect(0, 0, image.width, image.height);
  tinter.globalCompositeOperation = 'destination-in';
  tinter.drawImage(image, 0, 0);
  return tinter.canvas;
}

/** Added to `color`, it gives what white does when it is laid over it. @param {string} color */
const complement = (color) => `#${(0xffffff - parseInt(color.slice(1), 16)).toString(16).padStart(6, '0')}`;

/** @param {Figure} figure */
function drawFigure({ actor, pose }) {
  const { shape, frames } = drawing.looks[actor];
  const additive = motion.actors[actor].additive && Boolean(drawing.background ?? drawing.backdrop); // light cannot be added to white
  context.save();
  context.translate(pose.x, pose.y);
  context.rotate(pose.rotation * RADIANS);
  context.scale(pose.scaleX, pose.scaleY);
  context.globalAlpha = pose.opacity;
  if (additive) context.globalCompositeOperation = 'lighter';
  if (shape) {
    fillPolygon(shape.corners, shape.corners.length / 2, tintColor(shape.color, pose));
    fillPolygon(shape.corners, shape.lit, tintColor(additive ? complement(shape.color) : '#ffffff', pose, drawing.light));
  } else if (frames) {
    const frame = frames[pose.sheetFrame];
    context.imageSmoothingEnabled = !frame.crisp;
    context.drawImage(tintImage(images[frame.image], pose), ...frame.box);
  }
  context.restore();
}

/** @returns {Figure[]} */
function listCopies() {
  return motion.actors
    .flatMap((actor, i) => (shownActors.has(actor) ? actor.copies : []).map((_, copy) => ({ actor: i, pose: actor.pose(time, copy) })))
    .filter(({ pose }) => pose.visible);
}

/** @returns {Figure[]} */
function listParticles() {
  const { count, actor, emitter, x, y, z, rotation, scaleX, scaleY, opacity, tintR, tintG, tintB, sheetFrame } = player.particles(particles, time);
  const figures = [];
  for (let i = 0; i < count; i++) {
    if (!shownActors.has(motion.actors[emitter[i]])) continue;
    figures.push({
      actor: actor[i],
      pose: {
        x: x[i], y: y[i], z: z[i], rotation: rotation[i], scaleX: scaleX[i], scaleY: scaleY[i],
        opacity: opacity[i], tintR: tintR[i], tintG: tintG[i], tintB: tintB[i], sheetFrame: sheetFrame[i],
      },
    });
  }
  return figures;
}

function listRecentEvents() {
  let from = Math.max(time - EVENT_SECONDS, 0);
  while (motion.countEvents(from, time) > 1000 && time - from > 1e-3) from = (from + time) / 2;
  const events = motion.countEvents(from, time) > 1000 ? [] : motion.listEvents(from, time);
  const shown = events.filter(({ actor }) => (actor ? shownActors.has(actor) : !group));
  find('#events').replaceChildren(...shown.slice(-EVENT_LINES).map((event) => {
    const label = event.actor ? `${event.actor.name}: ${event.name}` : event.name;
    return Object.assign(document.createElement('li'), { textContent: `${event.time.toFixed(2)} ${label}` });
  }));
}

function draw() {
  const fired = listParticles();
  const copies = listCopies().sort((a, b) => a.pose.z - b.pose.z);
  const figures = [...fired.filter(({ pose }) => pose.z < 0), ...copies, ...fired.filter(({ pose }) => pose.z >= 0)];

  context.clearRect(0, 0, canvas.width, canvas.height);
  context.save();
  frameShot();
  if (drawing.backdrop) drawBackdrop(drawing.backdrop);
  figures.forEach(drawFigure);
  if (find('#paths').checked) drawPaths();
  context.restore();
  scrubber.value = String(time);
  scrubber.ariaValueText = find('#clock').textContent = `${time.toFixed(2)} / ${duration.toFixed(2)} s`;
  listRecentEvents();
}

function pause() {
  cancelAnimationFrame(request);
  request = 0;
  find('#play').textContent = 'Play';
}

function play() {
  let before = NaN;
  /** @param {number} now */
  const step = (now) => {
    request = requestAnimationFrame(step);
    time += (now - before || 0) / 1000 * Number(find('#speed').value);
    before = now;
    if (find('#loop').checked) time %= duration;
    if (time >= duration) seek(duration);
    else draw();
  };
  time %= duration;
  request = requestAnimationFrame(step);
  find('#play').textContent = 'Pause';
}

/** @param {number} wanted */
function seek(wanted) {
  pause();
  time = Math.min(Math.max(wanted, 0), duration);
  draw();
}

const toggle = () => (request ? pause() : play());

/** @param {number} frames */
const stepBy = (frames) => seek((Math.round(time * motion.fps) + frames) / motion.fps);

/** @type {Record<string, () => void>} */
const keys = { ' ': toggle, Home: () => seek(0), ',': () => stepBy(-1), '.': () => stepBy(1) };

/**
 * Fills a drop-down, which shows only if there is something to choose.
 * @param {string} selector @param {string[]} labels @param {(index: number) => void} choose given -1 for its first line
 */
function offer(selector, labels, choose) {
  /** @type {HTMLSelectElement} */
  const select = find(selector);
  for (const label of labels) select.add(new Option(label));
  select.hidden = labels.length === 0;
  select.addEventListener('change', () => choose(select.selectedIndex - 1));
}

/** @param {number} index */
function showGroup(index) {
  group = motion.groups[index];
  shownActors = new Set((group ?? motion).actors);
  seek(group?.start ?? time);
}

/** @param {number} index */
function goToMarker(index) {
  find('#marker').selectedIndex = 0;
  seek(motion.markers[index].time);
}

await Promise.all(images.map((image) => image.decode()));
scrubber.max = String(duration);
scrubber.addEventListener('input', () => seek(scrubber.valueAsNumber));
find('#play').addEventListener('click', toggle);
find('#paths').addEventListener('change', draw);
offer('#group', motion.groups.map(({ name }) => name), showGroup);
offer('#marker', motion.markers.map((marker) => `${marker.time.toFixed(2)} ${marker.name}`), goToMarker);
document.addEventListener('keydown', (event) => {
  const ownsKey = event.key === ' ' && event.target !== document.body && event.target !== scrubber;
  if (ownsKey || !(event.key in keys) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
});
new ResizeObserver(() => {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  draw();
}).observe(canvas);
if (!matchMedia('(prefers-reduced-motion: reduce)').matches) play();
