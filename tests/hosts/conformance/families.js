// Random hierarchies, with mirrors, negative scales, copies, moves and emitters. An actor refers only to earlier ones.
import { writeProject } from '../support/swoop.js';
import { between, chance, pick, repeat } from './random.js';
import { paths } from './scenes.js';

const maybe = (share, make) => (chance(share) ? make() : undefined);
const ramp = (make) => [{ time: 0, value: make() }, { time: between(1, 4), value: make(), ease: 'sine-in-out' }];

function makeParent(earlier) {
  return {
    actor: pick(earlier).name,
    inherit: ['rotation', 'scale', 'opacity'].filter(() => chance(0.7)),
    delay: maybe(0.3, () => between(0, 0.5)),
  };
}

function makeShift(earlier) {
  if (earlier.length === 0 || chance(0.6)) return {};
  const { name } = pick(earlier);
  return pick([{ to: name }, { to: name, lock: true }, { with: name }]);
}

/** What an actor and a move both have. */
function makeTrip(earlier) {
  const repeats = pick(['once', 'loop', 'ping-pong']), sign = () => pick([1, 1, -1]);
  const [signX, signY] = [sign(), sign()];
  const emit = () => ({
    actor: 'Shot', count: pick([1, 2]), arc: 40, volleys: pick([1, 2]), aim: maybe(earlier.length > 0 ? 0.4 : 0, () => pick(earlier).name),
  });
  return {
    path: pick(paths).name, speed: between(150, 400), orient: pick(['path', 'flip', 'none']),
    repeat: repeats, times: maybe(repeats === 'once' ? 0 : 0.6, () => 2),
    keys: [{ at: 0 }, { at: 0.5, ease: pick(['linear', 'quad-out']), ...makeShift(earlier) }, { at: 'end', wait: maybe(0.3, () => 0.4), ...makeShift(earlier) }],
    tracks: {
      scale_x: maybe(0.5, () => ramp(() => signX * between(0.5, 1.5))),
      scale_y: maybe(0.5, () => ramp(() => signY * between(0.5, 1.5))),
      rotation: maybe(0.4, () => ramp(() => between(-90, 90))),
      opacity: maybe(0.3, () => ramp(() => between(0, 1))),
      z: maybe(0.2, () => ramp(() => between(0, 30))),
      aim: maybe(0.3, () => ramp(() => between(0, 1))),
      tint_red: maybe(0.2, () => ramp(() => between(0, 1))),
    },
    aim: maybe(earlier.length > 0 ? 0.3 : 0, () => ({ actor: pick(earlier).name, delay: pick([0, 0.2]), limits: maybe(0.5, () => [-40, 70]) })),
    events: [{ name: 'half', at: 0.4, emit: maybe(0.3, emit) }],
  };
}

function makeMove(name, earlier) {
  return {
    name, ...makeTrip(earlier), from_here: chance(0.5), blend: pick([0, 0.3, 1]), on_call: chance(0.3),
    parent: maybe(earlier.length > 0 ? 0.3 : 0, () => pick([false, makeParent(earlier)])),
  };
}

export function randomFamily() {
  const actors = [], copyCounts = {};
  for (let i = 0; i < 6; i++) {
    const name = `actor ${i}`, parent = maybe(i > 0 ? 0.75 : 0, () => makeParent(actors)), inherited = copyCounts[parent?.actor] ?? 1;
    const copies = maybe(inherited < 4 ? 0.5 : 0, () => pick([{ count: 2, interval: 0.3, offset: [20, 10] }, { mirror: 150 }]));
    copyCounts[name] = inherited * (copies ? 2 : 1);
    actors.push({
      name, ...makeTrip(actors), parent, copies, start: between(0, 0.5), live: i === 1 && !copies && inherited === 1, spawn: chance(0.15),
      holds: maybe(0.2, () => [{ time: between(0, 2), duration: pick([0.6, -0.4]) }]),
      moves: repeat(pick([0, 1, 2]), (m) => makeMove(`move ${m}`, actors)),
    });
  }
  const shot = { name: 'Shot', path: 'bend', speed: 300, template: true, hit_radius: 5, parent: maybe(0.5, () => makeParent(actors.slice(0, 1))) };
  return writeProject({ paths, actors: [...actors, shot] });
}
