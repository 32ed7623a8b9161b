// The part of the script in which a game plays a whole scene, and tells its player things. As in script.js, actors,
// copies and moves are indices. A refusal adds its code and a null to the answer, and the script goes on.
//
//   details                        for each actor: parent, live, template, additive, hit radius, its number of moves,
//                                  and for each of those: name, duration, endless, next, blend
//   window SECONDS, forget         of the player. Only `player` and `group` make a new one, with a window of 10 s
//   step SECONDS SPEED             as `advance`, with whole events; then the player's time. Too many events are a refusal
//   events ACTOR FROM TO           the player's list of whole events
//   poses                          every whole pose
//   of ACTOR COPY, at ACTOR COPY TIME      one whole pose, now or at another time
//   position ACTOR X Y, position-at ACTOR TIME X Y, stop ACTOR COPY
//   call ACTOR COPY MOVE BLEND NEAREST [X Y VELOCITY_X VELOCITY_Y]
//                                  a BLEND of -1 is the move's own, and 0 is none. A missing MOVE is named "nowhere"
//   particles [TIME]               whole particles, by id
//   hits X Y RADIUS MOVED_X MOVED_Y        the same
//   remove EVERY                   removes the first of those alive, by id, and each EVERY-th after it
//   remove-id ID, clear
//
// A whole pose is a pose, then: actor, copy, the move's name, progress, tint (3), jumped.
// A whole event is an event, then: timer, the move's name or "", ended, began, x, y, z.
// A whole particle is: id, actor, emitter, copy, born, x, y, z, rotation, scale (2), opacity, tint (3), frame, sheet frame.
import { between, chance, pick, repeat, spread } from './random.js';

export const POSE_SIZE = 25, EVENT_SIZE = 14, PARTICLE_SIZE = 17;

const place = () => `${between(0, 500)} ${between(0, 400)}`;

function listCast(motion) {
  return motion.actors.map((actor, index) => ({ index, copyCount: actor.copies.length, moves: [actor], ...motion.details?.[index] }));
}

/** With nothing told: the motion's own calls. */
function askUntold(motion) {
  const sometime = () => between(-0.5, 12);
  return [
    'details', 'list -1 0 9', 'list -1 9 0',
    ...listCast(motion).flatMap(({ index, copyCount, holds = [] }) => spread([...Array(copyCount).keys()], 1).flatMap((copy) => [
      ...[NaN, Infinity, -Infinity, ...repeat(4, sometime)].map((time) => `pose ${index} ${copy} ${time}`),
      ...holds.flatMap(({ time, duration }) => [time, time + duration]).map((time) => `pose ${index} ${copy} ${time}`),
      ...repeat(3, sometime).map((time) => `jumped ${index} ${copy} ${time} ${time + between(-1, 1)}`),
      `crowd ${index} ${copy} 1 ${repeat(3, sometime).join(' ')}`,
    ])),
  ];
}

function makeCall(cast) {
  const { index, copyCount, moves } = pick(cast.filter(({ template }) => !template));
  const from = chance(0.25) ? ` ${place()} ${between(-200, 200)} ${between(-200, 200)}` : '';
  return `call ${index} ${Math.floor(between(0, copyCount - 0.01))} ${pick([...moves.keys()])} ${pick([-1, -1, 0, 0.7])} ${+chance(0.25)}${from}`;
}

/** One frame of a game. */
function playFrame(cast, frame) {
  const callable = cast.filter(({ moves }) => moves.length > 1), emits = cast.some(({ reach }) => reach > 0);
  const positions = cast.filter(({ live }) => live && frame > 1 && chance(0.8)).map(({ index }) => `position ${index} ${place()}`);
  return [
    ...positions, `step ${pick([0.25, 0.5, between(0.01, 0.6)])} 1`,
    ...chance(0.35) ? [makeCall(callable.length > 0 && chance(0.7) ? callable : cast)] : [],
    'poses',
    ...emits ? ['particles', `hits ${place()} ${between(20, 120)} ${between(-90, 90)} ${between(-90, 90)}`] : [],
    ...emits && chance(0.2) ? ['remove 3'] : [],
  ];
}

function askGame(motion) {
  const cast = listCast(motion), frames = (count) => repeat(count, (frame) => playFrame(cast, frame)).flat();
  const someone = () => pick(cast).index, look = ['poses', 'particles'];
  return [
    'player -1 -1', 'poses', ...repeat(6, () => ['step 1 1', ...look]).flat(), 'step 2.5 -1', ...look,
    'player -1 -1', 'window 60', ...frames(14), `stop ${someone()} 0`, ...look, ...frames(3), 'clear', ...look, ...frames(2),
    'events -1 0 9', `events ${someone()} 9 0`, 'particles 2.25', ...repeat(4, () => `at ${someone()} 0 ${between(0, 5)}`),
    // Going back undoes what was said since.
    'step 1.3 -1', ...look, 'seek 2.1', ...look, makeCall(cast), makeCall(cast), ...frames(3), 'step 3 1', ...look,
    'place 40 -30 35 1.5 1 0', 'player -1 -1', ...frames(7), 'unplace',
    'player -1 -1', 'seek 3600', makeCall(cast), ...frames(2),
  ];
}

export const askScene = (motion) => [...askUntold(motion), ...askGame(motion)];

/** For the scene of moves: Stairs goes round a circle of two moves for an hour, and Guard is an actor with no details. */
export const askCircle = () => [
  'player -1 -1', 'step 1 1', 'call 1 0 1 -1 0', 'call 1 1 2 0.2 0', 'step 2 1', 'poses', 'seek 3600', 'poses', 'step 1.5 1', 'poses',
  'step 1 -1', 'events 1 3599 3597', 'events 1 0 1e6', 'step 1e6 1',
  'player 2 -1', 'step 1 1', 'call 2 0 0 0.5 1 500 500 10 -80', 'step 0.25 1', 'show', 'stepped 0', 'of 2 0', 'step 4 1', 'stop 2 0', 'step 4 1', 'poses',
  'place 7 8 20 2 0 1', 'player 0 1', 'step 2 1', 'call 0 1 3 0.4 0 10 20 30 40', 'step 0.2 1', 'show', 'step 5 1', 'unplace',
];

/** For the troops: steps as short as a game's, in which a runtime may rule a jump out instead of watching for it. */
export function askFrames() {
  const frames = (count, speed = 1) => repeat(count, () => [`step 0.04 ${speed}`, 'poses']).flat();
  return [
    'player -1 -1', ...frames(32), 'step 0.04 0', 'poses', ...frames(3, -1),
    'stop 1 0', 'call 0 2 0 0.2 0', 'call 5 4 0 0 0', ...frames(4), 'place 40 -30 35 1.5 1 1', 'player -1 -1', 'seek 3600', ...frames(6), 'unplace',
  ];
}

/** For the great ring. */
export const askRing = () => [
  'player -1 -1', 'step 1 1', 'particles', 'step 0.5 1', 'remove 7', 'particles', 'hits 50 150 30 0 0', 'step 5 1', 'hits -200 50 5 0 0', 'particles',
];

/** For the duel: far more positions than a player keeps. */
export const askLongGame = () => [
  'player -1 -1', 'window 1',
  ...repeat(700, (frame) => [`position 0 ${place()}`, 'step 0.04 1', ...frame % 50 === 49 ? ['poses', 'particles', 'remove 2'] : []]).flat(),
  'seek 20', 'step 5 -1', 'of 0 0', 'seek 27.1', 'poses', 'particles', 'seek -1', 'poses',
  'forget', 'seek 0', ...[0, 1, 2.5, 4].map((time) => `position-at 0 ${time} ${place()}`), ...repeat(3, () => ['step 0.9 1', 'poses']).flat(),
  `position-at 0 1 ${place()}`, 'step 0.5 1', 'poses', 'particles', 'at 0 0 2',
];

/** Lines for the duel, each with the code of its refusal. */
export const refusals = [
  ['player -1 -1'], ['position 0 5 6'], ['step 12 1'], ['position 0 7 8'], ['step 1 1'],
  ['position 1 0 0', 'not-live'], ['position 0 NaN 0', 'bad-number'], ['position 0 0 1e16', 'bad-number'],
  ['position-at 0 Infinity 0 0', 'bad-number'], ['call 1 0 9 -1 0', 'no-such-move'], ['call 1 5 0 -1 0', 'no-such-item'],
  ['call 1 0 0 NaN 0', 'bad-number'], ['call 1 0 0 -2 0', 'bad-number'], ['call 1 0 0 0 0 1 2 NaN 4', 'bad-number'],
  ['stop 1 1', 'no-such-item'], ['of 1 1', 'no-such-item'], ['at 1 -1 0', 'no-such-item'], ['seek 1', 'too-far-back'],
  ['particles NaN', 'bad-number'], ['hits 0 0 -1 0 0', 'bad-number'], ['hits 0 NaN 1 0 0', 'bad-number'],
  ['remove-id -1', 'no-such-item'], ['remove-id 5'], ['step 11 -1', 'too-far-back'], ['step 1 1'], ['poses'], ['particles'],
];
