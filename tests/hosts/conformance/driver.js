// Answers a conformance script with the JavaScript runtime. script.js and telling.js have the commands.
import fs from 'node:fs';
import { Motion, Particles, Player, Pose, SwoopError } from '../../../runtime/js/swoop.js';

let motion, player, placement = null, out;
const reused = new Pose(), poses = [], batch = new Particles();

const putPose = (p) => out.push(p.x, p.y, p.z, p.rotation, p.scaleX, p.scaleY, p.opacity, p.zoom, p.distance,
  p.velocityX, p.velocityY, p.velocityZ, +p.visible, p.frame, p.sheetFrame, p.clip ?? '', null);
const putEvent = (e) => out.push(e.time, motion.actors.indexOf(e.actor), e.copy, e.cue, e.serial, e.name, e.data);

function putWholePose(p) {
  putPose(p);
  out.push(motion.actors.indexOf(p.actor), p.copy, p.move, p.progress, p.tintR, p.tintG, p.tintB, +p.jumped);
}

function putWholeEvent(e) {
  putEvent(e);
  out.push(e.timer, e.move ?? '', +e.ended, e.began, e.x, e.y, e.z);
}

const columns = [
  'id', 'actor', 'emitter', 'copy', 'born', 'x', 'y', 'z', 'rotation', 'scaleX', 'scaleY', 'opacity', 'tintR', 'tintG', 'tintB', 'frame', 'sheetFrame',
];
const sortParticles = ({ count, id }) => [...Array(count).keys()].sort((a, b) => id[a] - id[b]);
const putParticles = (particles) => sortParticles(particles).forEach((i) => out.push(...columns.map((column) => particles[column][i])));

function putBatch(inputs, angles, fill) {
  const arrays = Array.from({ length: angles ? 3 : 2 }, () => new Float64Array(inputs.length));
  fill(...arrays);
  for (const array of arrays) out.push(...array);
}

const commands = {
  info() {
    out.push(motion.width, motion.height, motion.fps, motion.duration);
    for (const a of motion.actors) {
      out.push(a.name, a.data, motion.actors.indexOf(motion.actor(a.name)), motion.paths.indexOf(a.path), a.start, a.intro,
        a.cycle, a.duration, +a.repeats);
      for (const copy of a.copies) out.push(copy.start, +copy.mirrored);
    }
    for (const p of motion.paths) {
      out.push(p.name, p.data, motion.paths.indexOf(motion.path(p.name)), +p.closed, p.length);
      for (const node of p.nodes) out.push(node.distance, '', node.data);
      for (const segment of p.segments) out.push(...segment);
    }
  },
  sections() {
    for (const g of motion.groups) {
      out.push(g.name, g.data, motion.groups.indexOf(motion.group(g.name)), motion.groups.indexOf(g.parent), g.start, g.finish,
        g.actors.length, ...g.actors.map((actor) => motion.actors.indexOf(actor)));
    }
    for (const m of motion.markers) out.push(m.name, m.data, motion.markers.indexOf(motion.marker(m.name)), m.time);
  },
  place(x, y, rotation, scale, mirror, first) {
    placement = { x, y, rotation, scale, mirror: mirror > 0, anchor: first ? 'first-point' : 'origin' };
  },
  unplace: () => placement = null,
  pose: (actor, copy, time) => putPose(motion.actors[actor].pose(time, copy, placement, reused)),
  point(path, distance) {
    const point = motion.paths[path].point(distance, placement);
    out.push(point.x, point.y, point.direction);
  },
  points: (path, angles, ...distances) =>
    putBatch(distances, angles, (...arrays) => motion.paths[path].points(distances, placement, ...arrays)),
  crowd: (actor, copy, angles, ...times) =>
    putBatch(times, angles, (...arrays) => motion.actors[actor].points(times, copy, placement, ...arrays)),
  jumped: (actor, copy, from, to) => out.push(+motion.actors[actor].jumped(from, to, copy)),
  stepped: (copy) => out.push(+player.pose(copy, reused).jumped),
  nearest: (path, x, y) => commands.point(path, motion.paths[path].nearest(x, y, placement)),
  list(actor, from, to) {
    out.push(motion.countEvents(from, to, motion.actors[actor]));
    motion.listEvents(from, to, motion.actors[actor]).forEach(putEvent);
  },
  player(actor, copy) {
    player = new Player(motion, motion.actors[actor]?.name, copy < 0 ? null : copy);
    player.placement = placement;
  },
  group(group) {
    player = Player.forGroup(motion, motion.groups[group].name);
    out.push(player.time);
  },
  seek: (time) => player.seek(time),
  advance(seconds, speed) {
    player.speed = speed;
    player.advance(seconds).forEach(putEvent);
    out.push(player.time, +(player.dropped > 0));
  },
  show: () => putPose(player.pose()),

  details() {
    for (const a of motion.actors) {
      out.push(motion.actors.indexOf(a.parent), +a.live, +a.template, +a.additive, a.hitRadius, a.moves.length);
      for (const move of a.moves) out.push(move.name, move.duration, +move.endless, a.moves.indexOf(move.next), move.blend);
    }
  },
  window: (seconds) => player.window = seconds,
  forget: () => player.forget(),
  step(seconds, speed) {
    player.speed = speed;
    try {
      player.advance(seconds).forEach(putWholeEvent);
    } finally {
      out.push(player.time);
    }
    if (player.dropped > 0) out.push('too-many-events', null);
  },
  events: (actor, from, to) => player.listEvents(from, to, motion.actors[actor]).forEach(putWholeEvent),
  poses: () => player.poses(poses).forEach(putWholePose),
  of: (actor, copy) => putWholePose(player.poseOf(motion.actors[actor].name, copy)),
  at: (actor, copy, time) => putWholePose(player.poseAt(motion.actors[actor], copy, time, reused)),
  position: (actor, x, y) => player.setPosition(motion.actors[actor].name, x, y),
  'position-at': (actor, time, x, y) => player.setPositionAt(motion.actors[actor], time, x, y),
  call(actor, copy, move, blend, nearest, x, y, velocityX, velocityY) {
    const how = { blend: blend === -1 ? undefined : blend, nearest: nearest > 0, x, y, velocityX, velocityY };
    player.callMove(motion.actors[actor], copy, motion.actors[actor].moves[move]?.name ?? 'nowhere', how);
  },
  stop: (actor, copy) => player.stop(motion.actors[actor], copy),
  particles: (time) => putParticles(player.particles(batch, time)),
  hits: (...circle) => putParticles(player.hits(...circle, batch)),
  remove: (every) => sortParticles(player.particles(batch)).forEach((i, rank) => rank % every || player.removeParticle(batch.id[i])),
  'remove-id': (id) => player.removeParticle(id),
  clear: () => player.clearParticles(),
};

for (const line of fs.readFileSync('script.txt', 'utf8').trim().split('\n')) {
  const [command, ...words] = line.split(' ');
  out = [];
  try {
    if (command === 'load') {
      const text = fs.readFileSync(`${words[0]}.json`, 'utf8');
      if (motion) motion.load(text);
      else motion = new Motion(text);
      out.push('', null);
    } else {
      commands[command](...words.map(Number));
    }
  } catch (error) {
    if (!(error instanceof SwoopError)) throw error;
    out.push(error.code, command === 'load' ? error.message : null);
  }
  console.log(JSON.stringify(out));
}
