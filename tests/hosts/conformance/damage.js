// Files that a runtime must refuse, or at least survive.
import fs from 'node:fs';
import path from 'node:path';
import { root, writeProject } from '../support/swoop.js';
import { toLua } from './lua.js';
import { paths } from './scenes.js';
import { exportAll } from './script.js';

/** The keys that lead to each member, and to the first entry of each array. */
function listPlaces(value) {
  const keys = typeof value !== 'object' ? [] : Object.keys(value).slice(0, Array.isArray(value) ? 1 : Infinity);
  return keys.flatMap((key) => [[key], ...listPlaces(value[key]).map((rest) => [key, ...rest])]);
}

/** Every field of `details` is in its motion. */
const detailedProject = () => writeProject({
  paths,
  actors: [
    { name: 'Hero', live: true, hit_radius: 2, look: { kind: 'camera' } },
    {
      name: 'Ship', path: 'east', repeat: 'loop', parent: { actor: 'Hero', delay: 0.1 }, aim: { actor: 'Hero', delay: 0.2, limits: [-9, 9] },
      holds: [{ time: 1, duration: 1 }, { time: 3, duration: 1 }], copies: { count: 2, slots: [[5, 6], [7, 8]] },
      keys: [{ at: 0, with: 'Hero', slot: true }, { at: 'end', to: 'Hero', lock: true }],
      events: [{
        name: 'fire', every_seconds: 0.67,
        emit: {
          actor: 'Shot', count: 2, arc: 9, angle: 1, aim: 'Hero', volleys: 2, spin: 1, radius: 1, life: 1, gravity: [1, 2],
          jitter: { angle: 1, speed: 0.1, position: 1, scale: 0.1, seed: 1 },
        },
      }],
    },
    { name: 'Frog', path: 'hop', moves: [{ name: 'Again', path: 'hop', on_call: true, from_here: true, blend: 0.1, then: 'Again' }] },
    { name: 'Shot', path: 'hop', template: true, hit_radius: 1, look: { additive: true } },
  ],
});

const ship = 'details.1', emitter = `${ship}.emitters.0`, again = 'details.2.moves.1';

const brokenRules = [
  ['details.4', {}], ['details.0', 7], ['details.0.level', 2], [`${ship}.level`, 33], [`${ship}.level`, 1.5], [`${ship}.parent.actor`, 1],
  [`${ship}.parent.actor`, 4], [`${ship}.parent.shared`, 2], [`${ship}.parent.delay`, -1], [`${ship}.aim.delay`, -1], [`${ship}.aim.low`, 10],
  [`${ship}.aim.actor`, 1], [`${ship}.holds.1.time`, 1.5], [`${ship}.reach`, -1], ['details.0.hit_radius', -1], [`${ship}.chained`, true],
  [`${ship}.shifts`, [{}]], [`${ship}.shifts.1.length`, -1], [`${ship}.shifts.1.to.actor`, 1], [`${ship}.shifts.0.key`, [1]], [`${ship}.slots`, [{}]],
  [`${ship}.curves.0.name`, undefined], [`${ship}.curves.0.curve.channel`, 'y'], [`${ship}.timers.0.cycle`, 0], [`${ship}.timers.0.events.0.1`, 1],
  [`${emitter}.cue`, 1], [`${emitter}.template`, 0], [`${emitter}.count`, 0], [`${emitter}.count`, 100001], [`${emitter}.volleys`, 0],
  [`${emitter}.volleys`, 100001], [`${emitter}.interval`, -1], [`${emitter}.life`, -1], [`${emitter}.reach`, -1], [`${emitter}.jitter_speed`, 1],
  [`${emitter}.speeds`, []], [`${emitter}.speeds`, Array(65).fill({ rate: 1 })], [`${emitter}.speeds.0.rate`, 0], [`${emitter}.aim.actor`, 4],
  [`${again}.next`, 2], [`${again}.blend`, -1], [`${again}.lap`, 1e-8], [`${again}.body`, undefined], [`${again}.body.cycle`, -1],
  [`${again}.parent`, { actor: 1 }], ['details.2.moves.0.next', 1],
];

const extremeRules = [
  { [`${ship}.parent.delay`]: 1e15, [`${ship}.aim.delay`]: 1e15, [`${ship}.holds.1.duration`]: -1e15 },
  { [`${emitter}.gravity`]: [1e15, -1e15], [`${emitter}.jitter_scale`]: 1e15, [`${emitter}.interval`]: 0, [`${emitter}.life`]: 1e15 },
  { [`${again}.lap`]: 1e-7, [`${again}.drift`]: [1e15, 1e15], [`${again}.blend`]: 1e15, [`${ship}.shifts.0.key`]: [1e15, 1e15] },
];

/** `add` takes a code, and changes to `sound`. */
function damageDetails(sound, add) {
  const records = { needs: sound.needs, ...Object.fromEntries(sound.details.map((detail, i) => [`details.${i}`, detail])) };
  Object.assign(records, { [again]: sound.details[2].moves[1], [`${ship}.shifts.1`]: sound.details[1].shifts[1] });
  for (const [prefix, record] of Object.entries(records)) {
    // A body is an actor, and a curve is a curve, which are damaged elsewhere.
    for (const keys of listPlaces(record).filter((place) => !place.slice(0, -1).some((key) => ['body', 'curve'].includes(key)))) {
      for (const value of [1e99, keys.at(-1) === 'name' ? true : 'text']) add('damaged', { [`${prefix}.${keys.join('.')}`]: value });
    }
  }
  for (const [place, value] of brokenRules) add('damaged', { [place]: value });
  add('damaged', { [`${again}.keeps_facing`]: 1 });
  add('damaged', { [`${ship}.emitters.1`]: sound.details[1].emitters[0] });
  add('damaged', { [`${again}.body.copies.1`]: sound.details[2].moves[1].body.copies[0] });
  add('too-new', { 'needs.0.name': 'ropes', 'details.0': 'a later layout' });
  for (const changes of [{ [`${ship}.later`]: [1], 'details.0': { level: 0, live: 'passed over' } }, ...extremeRules]) add('', changes);
}

/** Writes them into `folder`, beside `sound`, from which most are made. Returns { stem, what, code, detailed } for each. */
export function writeDamage(folder) {
  const sound = exportAll(writeProject({
    paths: [{ name: 'line', nodes: [{ x: 0, y: 0 }, { x: 300, y: 0 }] }],
    actors: [{ name: 'walker', path: 'line', repeat: 'loop', group: 'outer', events: [{ name: 'a', time: 0.5 }, { name: 'b', time: 1 }] }],
    groups: [{ name: 'outer' }],
    markers: [{ name: 'boss', time: 1 }],
  }), folder, 'sound');
  sound.actors[0].clips = [{ name: 'walk', frames: [0] }];
  const cases = [];
  const addTexts = (what, code, json, lua = json) => {
    const stem = `bad-${cases.length}`;
    fs.writeFileSync(path.join(folder, `${stem}.json`), json);
    fs.writeFileSync(path.join(folder, `${stem}.lua`), lua);
    cases.push({ stem, what, code });
  };
  const add = (code, changes, source = sound) => {
    const motion = structuredClone(source);
    for (const [place, value] of Object.entries(changes)) {
      const keys = place.split('.');
      keys.slice(0, -1).reduce((parent, key) => parent[key], motion)[keys.at(-1)] = value;
    }
    addTexts(Object.entries(changes).join(' '), code, JSON.stringify(motion), `return ${toLua(motion)}`);
    cases.at(-1).detailed = source !== sound;
  };

  // No runtime reads `stamp`, or `length`, which repeats the last break.
  for (const keys of listPlaces(sound).filter((place) => !['swoop_motion', 'stamp', 'length'].includes(place.at(-1)))) {
    const key = keys.at(-1), isInSection = ['groups', 'markers'].includes(keys[0]);
    const optional = isInSection ? key !== 'name' : ['path', 'repeat_from', '0'].includes(key);
    for (const value of [1e99, key === 'name' ? true : 'text', ...optional ? [] : [undefined]]) add('damaged', { [keys.join('.')]: value });
  }
  for (const [place, value] of [
    ['swoop_motion', 0], ['stage.fps', 0], ['actors.0.path', 1], ['actors.0.path', 0.5], ['actors.0.cycle', 0],
    ['actors.0.once_count', 3], ['actors.0.copies', []], ['actors.0.copies.0.curves', Array(21).fill(0)],
    ['actors.0.copies.0.curves.0', -1], ['actors.0.events.1.0', 0.25], ['actors.0.events.1.1', 2], ['actors.0.clips.0.frames', []],
    ['actors.0.curves.0.breaks.0', 0.5], ['actors.0.curves.0.breaks.1', -1], ['actors.0.curves.0.repeat_from', 9],
    ['actors.0.curves.0.coefficients.3', 1e15], ['actors.0.curves.0.coefficients', [0, 0, 0, 0]],
    ['paths.0.direction.channel', 'x'], ['paths.0.segments.0', [0, 0, 0, 0, 0, 0]],
  ]) add('damaged', { [place]: value });
  add('too-new', { swoop_motion: 3, actors: 'a later layout' });
  add('not-a-motion', { swoop_motion: '1' });

  const [json, lua] = ['json', 'lua'].map((suffix) => fs.readFileSync(path.join(folder, `sound.${suffix}`), 'utf8').trimEnd());
  // Only from its version on is a text known for a motion.
  const cut = (text, part) => {
    const head = text.indexOf(',', text.indexOf('swoop_motion'));
    return text.slice(0, head + Math.ceil((text.length - head) * part));
  };
  for (let part = 0.01; part < 0.99; part += 0.03) addTexts(`cut at ${part}`, 'damaged', cut(json, part), cut(lua, part));
  addTexts('no last brace', 'damaged', json.slice(0, -1), lua.slice(0, -1));
  addTexts('cut after a brace', 'damaged', json.slice(0, json.lastIndexOf('}', json.length - 2) + 1), lua.slice(0, -2));
  addTexts('a conflict marker', 'damaged', ...[json, lua].map((text) => text.replace(/\n(?= *"?paths)/, '\n<<<<<<< HEAD\n')));
  addTexts('deep nesting', 'damaged', `{"swoop_motion": 1, "a": ${'['.repeat(1e5)}`, `return {swoop_motion = 1, ${'{'.repeat(1e5)}`);
  addTexts('code', 'damaged', '{"swoop_motion": while (1);}', 'return {swoop_motion = (function() while true do end end)()}');
  addTexts('a program', 'not-a-motion', 'while true do end');
  addTexts('nothing', 'not-a-motion', '');
  addTexts('a list', 'not-a-motion', '[1]', 'return {1}');
  addTexts('the other format', 'not-a-motion', lua, json);
  for (const suffix of ['swoop', 'swoopm']) addTexts(suffix, 'not-a-motion', fs.readFileSync(path.join(root, `tests/data/version-1.${suffix}`)));

  add('', { 'actors.0.cycle': 1e-7 });
  add('', { 'actors.0.cycle': 1e-7, 'actors.0.copies.0.start': -1e15 });
  add('', { 'actors.0.cycle': 1e15, 'actors.0.intro': 1e15 });
  add('', { 'paths.0.position.breaks.1': 1e-300, 'paths.0.position.repeat_from': 0, 'paths.0.closed': true });
  add('', { 'paths.0.direction.breaks.1': 0, 'actors.0.curves.0.breaks.1': 0, 'actors.0.curves.0.repeat_from': 0 });

  const detailed = exportAll(detailedProject(), folder, 'detailed');
  damageDetails(detailed, (code, changes) => add(code, changes, detailed));
  return cases;
}
