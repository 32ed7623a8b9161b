/* Swoop's C runtime: plays a motion exported in the binary format.
 * SPDX-License-Identifier: MIT
 *
 * Add swoop.c and swoop.h to your game. They are C99 that also compiles as C++. Nothing here allocates,
 * keeps hidden state or writes to a motion, so any number of threads may play one at once.
 *
 * Units are pixels, seconds and degrees. Y points down, 0 degrees faces +x, and positive angles turn
 * clockwise on screen.
 */
#ifndef SWOOP_H
#define SWOOP_H

#include <stddef.h>

#ifdef __cplusplus
extern "C"
{
#endif

/* The newest motion format that this runtime reads. */
#define SWOOP_MOTION_VERSION 2

/* In place of an actor's index, where events are asked for: those of the whole scene, with its markers; or
 * those of the actors in the group with this index. */
#define SWOOP_ALL_ACTORS (-1)
#define SWOOP_GROUP(index) (-3 - (index))

/* The `actor` of a marker's event. */
#define SWOOP_NO_ACTOR (-1)

/* For a SwoopCall's `blend`. */
#define SWOOP_NO_BLEND (-1.0)

/* The most events that one step of a player delivers. */
#define SWOOP_MAX_STEP_EVENTS 100000

  typedef enum
  {
    SWOOP_OK = 0,
    SWOOP_NOT_A_MOTION,      /* the bytes are some other kind of file */
    SWOOP_TOO_NEW,           /* exported in a later format than this runtime reads */
    SWOOP_DAMAGED,           /* cut short, or holding offsets or numbers that no export has */
    SWOOP_BIG_ENDIAN,        /* this machine cannot read little-endian numbers in place */
    SWOOP_NO_SUCH_ITEM,      /* an index is out of range */
    SWOOP_TOO_MANY_EVENTS,   /* a step passed more than SWOOP_MAX_STEP_EVENTS */
    SWOOP_NO_SUCH_MOVE,      /* the actor has no move of that name */
    SWOOP_NOT_LIVE,          /* a position was given for an actor that is not live */
    SWOOP_BAD_NUMBER,        /* the game gave NaN, a number past 1e15, or a negative length of time */
    SWOOP_NO_ROOM,           /* the player's memory, or the array for its poses, is too small */
    SWOOP_TOO_FAR_BACK,      /* that time is before the player's rewind window */
    SWOOP_TOO_TANGLED,       /* one pose reads more than 10,000 others */
    SWOOP_TOO_MANY_PARTICLES /* finding them took more than 20,000,000 steps, and was cut short */
  } SwoopResult;

  /* A view of an exported motion. Read its fields, and let swoop_motion_load() write them. */
  typedef struct
  {
    double width, height, fps; /* the stage */
    double duration;           /* of the whole scene */
    int actor_count, path_count;
    const unsigned char *bytes;
    size_t actor_table, path_table;
    int group_count, marker_count;
    size_t group_table, group_size, marker_table, marker_size;
    size_t detail_table, detail_size; /* the size is 0 if it has no details */
    int top_level;                    /* the highest of any actor */
    double longest_delay, longest_reach;
  } SwoopMotion;

  /* Strings point into the motion's bytes. `data` is JSON text, or NULL where the project has none. */
  typedef struct
  {
    const char *name, *data;
    int path;            /* its index, or -1 */
    int repeats;         /* whether the cycle starts over when it ends */
    double start;        /* the scene time at which it begins */
    double intro, cycle; /* the part played once, and the part after it */
    double duration;     /* intro + cycle */
    int copy_count;      /* at least 1; mirrored twins come after the originals */
    int parent;          /* its index, or -1 */
    int move_count;      /* at least 1 */
    int live;            /* the game may give its position */
    int is_template;     /* it is what a particle does, and is never visible itself */
    int additive;        /* draw it by adding light */
    double hit_radius;
  } SwoopActorInfo;

  typedef struct
  {
    const char *name;
    double duration; /* of an endless one, its intro and one cycle */
    int endless;
    int next;     /* the move that follows it, or -1. The actor's order begins with move 0 */
    double blend; /* seconds */
  } SwoopMoveInfo;

  typedef struct
  {
    double start; /* the scene time at which it begins */
    int mirrored;
  } SwoopCopyInfo;

  typedef struct
  {
    const char *name, *data;
    int closed, node_count, segment_count;
    double length;
  } SwoopPathInfo;

  typedef struct
  {
    const char *data;
    double distance; /* along the path */
  } SwoopNodeInfo;

  typedef struct
  {
    int straight;      /* a line from the first point to the last */
    double x[4], y[4]; /* a cubic Bezier's start, two controls and end */
  } SwoopSegmentInfo;

  /* An instance is a group too. */
  typedef struct
  {
    const char *name, *data;
    int parent;           /* the index of the group that it is in, which is less than its own; or -1 */
    int actor_count;      /* with those of the groups inside it */
    double start, finish; /* the scene times between which they play, through one cycle of any that repeat */
  } SwoopGroupInfo;

  /* Markers are in order of time. */
  typedef struct
  {
    const char *name, *data;
    double time;
  } SwoopMarkerInfo;

  typedef enum
  {
    SWOOP_ANCHOR_ORIGIN = 0, /* the stage's (0, 0) */
    SWOOP_ANCHOR_FIRST_POINT /* where the actor or path begins */
  } SwoopAnchor;

  /* Acts as a parent transform: the motion is mirrored, scaled and turned about the anchor, in that order,
   * and the anchor is put at (x, y). NULL, or all zeroes, plays the motion as it was drawn. */
  typedef struct
  {
    double x, y, rotation;
    double scale; /* 0 means 1 */
    int mirror;   /* swaps left and right */
    SwoopAnchor anchor;
  } SwoopPlacement;

  /* To draw a pose: scale the sprite, turn it by `rotation`, then move it to (x, y). */
  typedef struct
  {
    double x, y, z;
    double rotation; /* the facing, in (-180, 180], plus the rotation track */
    double scale_x, scale_y, opacity, zoom;
    double distance; /* along the actor's path as drawn, whatever the placement */
    double velocity_x, velocity_y, velocity_z;
    int visible;      /* 0 before an actor has spawned, and after it has gone */
    const char *clip; /* the name of the sprite's clip, or NULL */
    int frame;        /* within the clip */
    int sheet_frame;  /* the same frame's index in the sprite sheet */
    int jumped;       /* only from a player: do not interpolate from the pose before */
    int actor, copy;
    int move;                      /* the index of the one that is playing */
    double progress;               /* through that move, from 0 to 1 */
    double tint_r, tint_g, tint_b; /* from 0 to 1, to multiply its colours by */
  } SwoopPose;

  typedef struct
  {
    double x, y;
    double direction; /* in (-180, 180] */
  } SwoopPathPoint;

  /* For a marker, `actor` is SWOOP_NO_ACTOR, `copy` is 0, and `cue` and `serial` are its index. */
  typedef struct
  {
    double time; /* its exact scene time, whatever the step that passed it */
    int actor, copy;
    const char *name, *data;
    int cue;          /* which of the actor's events in the project this is */
    long long serial; /* how many events this copy has before it, from the same move and timer */
    int timer;        /* 0, or from 1 for an event that repeats with a period of its own */
    int move;         /* the move that has ended, or the called one whose cue this is; otherwise -1 */
    int ended;        /* only from a player: the move called `name` has ended, and `cue` is -1 */
    double began;     /* the scene time at which that called move began; otherwise the copy's start */
    double x, y, z;   /* only from a player: where the copy was, with the placement */
  } SwoopEvent;

  typedef void (*SwoopEventFunc) (const SwoopEvent *event, void *user_data);

  /* Draw it as a pose of its template. */
  typedef struct
  {
    long long id;      /* under 2^53, and the same on every frame and in every runtime */
    int actor;         /* its template */
    int emitter, copy; /* the actor that fired it, or that fired the particle that it came from */
    double born;       /* a scene time */
    double x, y, z;
    double rotation; /* in (-180, 180] */
    double scale_x, scale_y, opacity;
    double tint_r, tint_g, tint_b;
    const char *clip;
    int frame, sheet_frame;
  } SwoopParticle;

  typedef struct
  {
    double x, y, radius;
    double moved_x, moved_y; /* how far it came during the player's last step */
  } SwoopCircle;

  /* Room for one thing that a game has told a player. Its fields are the runtime's own. */
  typedef struct
  {
    int kind, actor, copy, move, needed;
    double time, stamp, values[14];
  } SwoopNote;

  /* Room for one pose of a parent or a target, while all the poses are worked out. */
  typedef struct
  {
    double opaque[21];
  } SwoopScratch;

  /* How a move is called. NULL plays it as it was drawn, with its own blend. */
  typedef struct
  {
    double blend;  /* seconds; 0 is the move's own, and SWOOP_NO_BLEND is none */
    int nearest;   /* join the move at its nearest point, not at its start */
    int from_game; /* the copy is at (x, y) with this velocity, wherever the player had it */
    double x, y, velocity_x, velocity_y;
  } SwoopCall;

  /* A clock over a motion. Set `speed` and `placement` at will, and change `time` only by the calls below. */
  typedef struct
  {
    const SwoopMotion *motion;
    int actor; /* whose events it delivers, or SWOOP_ALL_ACTORS, or a SWOOP_GROUP() */
    double time;
    double speed; /* 0 pauses, and a negative speed plays backwards */
    SwoopPlacement placement;
    int moved;        /* since the last seek */
    int steps;        /* since the last seek, counted up to 2 */
    double step_from; /* the time at which the last step began */
    SwoopNote *notes; /* what the game has told it */
    int note_count, note_capacity;
    double window;             /* how many seconds it can rewind */
    double latest, told_since; /* the latest time that it has reached, and that of the first note */
    int played;                /* whether it has taken a step since it was given its memory */
  } SwoopPlayer;

  /* Checks `bytes` and points `motion` at them. They need no alignment, are not copied, and must outlive
   * `motion`. On failure `motion` is left as it was, so a game can keep playing after a bad reload. */
  SwoopResult swoop_motion_load (SwoopMotion *motion, const void *bytes, size_t size);

  /* An English sentence for a log. */
  const char *swoop_result_message (SwoopResult result);

  /* The index of the first one with this UTF-8 name, or -1. */
  int swoop_motion_find_actor (const SwoopMotion *motion, const char *name);
  int swoop_motion_find_path (const SwoopMotion *motion, const char *name);
  int swoop_motion_find_group (const SwoopMotion *motion, const char *name);
  int swoop_motion_find_marker (const SwoopMotion *motion, const char *name);
  int swoop_motion_find_move (const SwoopMotion *motion, int actor, const char *name);

  /* These and the samplers return SWOOP_NO_SUCH_ITEM, and zero their output, for a bad index. */
  SwoopResult swoop_motion_actor_info (const SwoopMotion *motion, int actor, SwoopActorInfo *info);
  SwoopResult swoop_motion_copy_info (const SwoopMotion *motion, int actor, int copy, SwoopCopyInfo *info);
  SwoopResult swoop_motion_move_info (const SwoopMotion *motion, int actor, int move, SwoopMoveInfo *info);
  SwoopResult swoop_motion_path_info (const SwoopMotion *motion, int path, SwoopPathInfo *info);
  SwoopResult swoop_motion_node_info (const SwoopMotion *motion, int path, int node, SwoopNodeInfo *info);
  SwoopResult swoop_motion_segment_info (const SwoopMotion *motion, int path, int segment,
                                         SwoopSegmentInfo *info);
  SwoopResult swoop_motion_group_info (const SwoopMotion *motion, int group, SwoopGroupInfo *info);
  SwoopResult swoop_motion_marker_info (const SwoopMotion *motion, int marker, SwoopMarkerInfo *info);

  /* The index in the motion of a group's actor number `member`, or -1 if it has no such. They rise. */
  int swoop_motion_group_actor (const SwoopMotion *motion, int group, int member);

  /* A copy's pose at a scene time. Times may come in any order; NaN gives the first pose. */
  SwoopResult swoop_motion_copy_pose (const SwoopMotion *motion, int actor, int copy, double time,
                                      const SwoopPlacement *placement, SwoopPose *pose);

  /* The same for copy 0, which is all that most actors have. */
  SwoopResult swoop_motion_pose (const SwoopMotion *motion, int actor, double time,
                                 const SwoopPlacement *placement, SwoopPose *pose);

  /* Whether a copy appears, or its position breaks by more than 0.1 px, on the way from one scene time to
   * another. Speed alone never counts. A bad index gives 0. */
  int swoop_motion_copy_jumped (const SwoopMotion *motion, int actor, int copy, double from, double to);

  /* The point and direction at a distance along a path. A closed path wraps both ways; an open one stops at
   * its ends. The distance is measured on the path as drawn, whatever the placement's scale. */
  SwoopResult swoop_motion_path_point (const SwoopMotion *motion, int path, double distance,
                                       const SwoopPlacement *placement, SwoopPathPoint *point);

  /* The same without the direction, which is quicker. */
  SwoopResult swoop_motion_path_position (const SwoopMotion *motion, int path, double distance,
                                          const SwoopPlacement *placement, double *x, double *y);

  /* For crowds: what swoop_motion_path_point() and swoop_motion_copy_pose() give, for `count` distances or
   * times at once, into arrays that do not overlap. The last array may be NULL, which saves about half the
   * work. */
  SwoopResult swoop_motion_path_points (const SwoopMotion *motion, int path, const double *distances,
                                        size_t count, const SwoopPlacement *placement, double *x, double *y,
                                        double *directions);
  SwoopResult swoop_motion_copy_points (const SwoopMotion *motion, int actor, int copy, const double *times,
                                        size_t count, const SwoopPlacement *placement, double *x, double *y,
                                        double *rotations);

  /* The distance along a path of its nearest point to (x, y), to give to swoop_motion_path_point(). */
  SwoopResult swoop_motion_path_nearest (const SwoopMotion *motion, int path, double x, double y,
                                         const SwoopPlacement *placement, double *distance);

  /* Writes the first `capacity` events from one scene time through another, and returns how many it wrote.
   * They are in order of time, actor and copy, or the reverse if `to` is before `from`. To get the next ones,
   * pass the last as `after`, which is otherwise NULL. Each call looks at every copy. */
  int swoop_motion_list_events (const SwoopMotion *motion, int actor, double from, double to,
                                const SwoopEvent *after, SwoopEvent *events, int capacity);

  /* How many such events there are, in the time that one of those calls takes. */
  double swoop_motion_count_events (const SwoopMotion *motion, int actor, double from, double to);

  /* A player at speed 1, and at time 0 or its group's start. It follows `motion` if that is loaded again. */
  void swoop_player_init (SwoopPlayer *player, const SwoopMotion *motion, int actor);

  /* Goes to a scene time and delivers nothing. Events at exactly that time come with the next advance.
   * Going back undoes what the game said after that time. With SWOOP_TOO_FAR_BACK it has not moved. */
  SwoopResult swoop_player_seek (SwoopPlayer *player, double time);

  /* Moves by `seconds` times the speed, then calls `func`, which may be NULL, once for each event passed, in
   * the order in which they were passed. `func` may use the player, but must not load the motion again.
   * A step that returns SWOOP_TOO_MANY_EVENTS has moved the player and delivered nothing. A step backwards
   * is undone, or refused, as a seek is. */
  SwoopResult swoop_player_advance (SwoopPlayer *player, double seconds, SwoopEventFunc func,
                                    void *user_data);

  /* A copy's pose at the player's time and placement. It has `jumped` if the copy did so in the last step,
   * and from a seek, or the player's start, until the second step after it. */
  SwoopResult swoop_player_pose (const SwoopPlayer *player, int actor, int copy, SwoopPose *pose);

  /* The same at an earlier time, with what the game had said by then, and without `jumped`. */
  SwoopResult swoop_player_pose_at (const SwoopPlayer *player, int actor, int copy, double time,
                                    SwoopPose *pose);

  /* How many copies the player's actors have. */
  int swoop_player_count_poses (const SwoopPlayer *player);

  /* The poses of all of those, by actor and copy. Each parent is worked out once if `scratch` has four
   * entries for each copy that others read; NULL is enough for eight. With SWOOP_NO_ROOM it has filled
   * `capacity`. */
  SwoopResult swoop_player_poses (const SwoopPlayer *player, SwoopPose *poses, int capacity,
                                  SwoopScratch *scratch, int scratch_count);

  /* As swoop_motion_list_events(), but with what the game has said, the ends of moves, and positions. */
  int swoop_player_list_events (const SwoopPlayer *player, int actor, double from, double to,
                                const SwoopEvent *after, SwoopEvent *events, int capacity);

  /* Gives the player room for what the game tells it, and makes it forget all that it was told. It can then
   * go back `window` seconds. Each position, call and stop takes one note, until nothing depends on it. */
  SwoopResult swoop_player_set_memory (SwoopPlayer *player, SwoopNote *notes, int capacity, double window);

  /* The calls below take places as the player's poses give them, with its placement. After an error, nothing
   * has changed. */

  /* Says where a live actor will be at the end of the next step. A first position has no line to it. */
  SwoopResult swoop_player_set_position (SwoopPlayer *player, int actor, double x, double y);

  /* Says where it is at a scene time, in place of any positions from then on. A time already played means
   * now. */
  SwoopResult swoop_player_set_position_at (SwoopPlayer *player, int actor, double time, double x, double y);

  /* Starts the move with this name on one copy, now. The moves after it follow. `how` may be NULL. */
  SwoopResult swoop_player_call (SwoopPlayer *player, int actor, int copy, const char *move,
                                 const SwoopCall *how);

  /* The copy and its children vanish, and fire nothing more. */
  SwoopResult swoop_player_stop (SwoopPlayer *player, int actor, int copy);

  /* The particles of the player's actors that are alive at `time`, which is usually the player's own. `count`
   * receives their number. If that is more than `capacity`, it fills that many and gives SWOOP_NO_ROOM. */
  SwoopResult swoop_player_particles (const SwoopPlayer *player, double time, SwoopParticle *particles,
                                      int capacity, int *count);

  /* The same, but several times as quick, into arrays that do not overlap. The last two may be NULL. */
  SwoopResult swoop_player_particle_points (const SwoopPlayer *player, double time, double *x, double *y,
                                            double *rotations, long long *ids, int capacity, int *count);

  /* The particles that touched the circle at any time in the last step, even if they have since died. Each is
   * as large as its template's `hit_radius` times its scale, and one with no such radius touches nothing. */
  SwoopResult swoop_player_hits (const SwoopPlayer *player, const SwoopCircle *circle,
                                 SwoopParticle *particles, int capacity, int *count);

  /* One particle, or all that are alive, go for good and emit nothing more. Each call takes a note. */
  SwoopResult swoop_player_remove_particle (SwoopPlayer *player, long long id);
  SwoopResult swoop_player_clear_particles (SwoopPlayer *player);

#ifdef __cplusplus
}
#endif

#endif
