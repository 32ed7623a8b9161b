#pragma once

#include "model/scene/swoop-ease.h"
#include "model/scene/swoop-emit.h"
#include "model/scene/swoop-hold.h"
#include "model/scene/swoop-look.h"
#include "model/scene/swoop-path.h"
#include "model/scene/swoop-relations.h"
#include "model/scene/swoop-track.h"

#define SWOOP_DEFAULT_SPEED 200.0
#define SWOOP_DEFAULT_WIGGLE_FREQUENCY 2.0
#define SWOOP_DEFAULT_MOVE_NAME "main"

typedef enum
{
  SWOOP_REPEAT_ONCE,
  SWOOP_REPEAT_LOOP,
  SWOOP_REPEAT_PING_PONG
} SwoopRepeat;

typedef enum
{
  SWOOP_ORIENT_PATH,
  SWOOP_ORIENT_FLIP,
  SWOOP_ORIENT_NONE
} SwoopOrient;

/* What sets the length of the leg that arrives at a key. */
typedef enum
{
  SWOOP_PACE_ACTOR,
  SWOOP_PACE_DURATION,
  SWOOP_PACE_SPEED
} SwoopPace;

typedef enum
{
  SWOOP_JUMP_AXIS_Y,
  SWOOP_JUMP_AXIS_Z
} SwoopJumpAxis;

/* The arc of the leg that arrives at a key. */
typedef struct
{
  double height; /* 0 for none */
  SwoopJumpAxis axis;
  const char *extra;
} SwoopJump;

typedef struct
{
  guint32 id;
  SwoopPace pace;
  double at;         /* a place */
  double pace_value; /* seconds or pixels a second; 0 at the actor's speed */
  double wait;
  gboolean faces; /* whether it turns to `face` while it waits */
  double face;
  SwoopEase ease;
  SwoopJump jump;
  guint32 to_id;     /* the actor that it arrives on, or 0 */
  gboolean lock;     /* whether that actor's position is read once, as the leg begins */
  guint32 with_id;   /* the actor that it is carried along with, or 0 */
  gboolean slot;     /* whether each copy arrives at its slot here */
  const char *extra; /* see SwoopItemInfo */
} SwoopKey;

typedef struct
{
  guint32 id;
  gboolean pinned; /* whether `when` is a place, rather than seconds from the actor's start */
  double when, value;
  const char *clip; /* on the clip track; NULL lets the actor choose again */
  SwoopEase ease;
  const char *extra;
} SwoopTrackKey;

typedef struct
{
  GArray *keys;        /* SwoopTrackKey; they play in order of time */
  gboolean own_period; /* whether it repeats by `repeat`, rather than with the actor */
  SwoopRepeat repeat;
  const char *extra;
} SwoopTrack;

typedef enum
{
  SWOOP_TRIGGER_TIME,  /* seconds from the actor's start */
  SWOOP_TRIGGER_AT,    /* a place */
  SWOOP_TRIGGER_EVERY, /* pixels travelled */
  SWOOP_TRIGGER_EVERY_SECONDS,
} SwoopTrigger;

typedef struct
{
  guint32 id;
  SwoopTrigger trigger;
  double when; /* in the trigger's unit */
  const char *name, *data, *extra;
  SwoopEmit emit;
} SwoopCue;

typedef struct
{
  guint count; /* not counting the mirrored twins */
  double interval;
  SwoopVec offset;
  gboolean mirrored;
  double mirror; /* the x of the axis */
  GArray *slots; /* SwoopVec: the final point of each copy, twins last; copies beyond its end have none */
  const char *extra;
} SwoopCopies;

typedef struct
{
  double amount; /* 0 for none */
  double frequency;
  guint seed;
  const char *extra;
} SwoopWiggle;

/* Which of the fields that it would otherwise inherit a move gives itself. */
typedef struct
{
  gboolean speed, orient, acceleration, cornering, aim, parent;
} SwoopMoveGives;

/* Reference-counted. Once a scene holding it has been shown, an actor never changes.
 *
 * One with an `owner_id` is a later move of that actor: see swoop-moves.h. */
typedef struct
{
  SwoopItemInfo info;
  guint32 path_id;   /* 0 for none */
  SwoopVec position; /* where it stands without a path */
  double speed;
  double start; /* counted from its parent's: see swoop_actor_scene_start() */
  SwoopRepeat repeat;
  guint loop_from;
  SwoopOrient orient;
  double turn_rate; /* 0 for instant */
  gboolean stop_to_turn, spawn;
  gboolean mirrored; /* whether it plays as the twin of its own mirror image */
  GArray *keys;      /* SwoopKey: at least one with a path, none without */
  SwoopTrack tracks[SWOOP_N_TRACKS];
  const char *extra_tracks;
  GArray *events; /* SwoopCue: an event as written, which may fire many times */
  SwoopCopies copies;
  SwoopWiggle wiggle;
  SwoopLook look;
  guint times;                    /* the cycles that it plays if it repeats; 0 for endless */
  double acceleration, cornering; /* pixels a second squared; 0 for no limit */
  GArray *holds;                  /* SwoopHold, in order of time */

  SwoopParent parent;
  SwoopAim aim;
  SwoopFollow follow;
  gboolean live;        /* whether the game supplies its position */
  gboolean is_template; /* whether it plays only as a particle */
  double hit_radius;

  const char *first_move; /* the name of an actor's own move; NULL for the default */

  /* Only a move has these. */
  guint32 owner_id;
  guint32 then_id; /* the move that follows one on call, the owner for its first move, or 0 */
  double blend;
  gboolean from_here, on_call;
  SwoopMoveGives gives;

  /* Derived by swoop_scene_settle(), and never saved. So is a move's `start`, and all that it inherits. */
  double parent_start;            /* the scene time that `start` counts from */
  SwoopVec shift;                 /* what `from_here` adds to a move's path */
  double entry_speed, exit_speed; /* the most at which governed legs may join the moves around it */
} SwoopActor;

extern const char *const swoop_repeat_names[];

/* A key at the actor's speed with a fresh id. */
SwoopKey swoop_key (double at);

SwoopActor *swoop_actor_new (const char *name);
SwoopActor *swoop_actor_copy (const SwoopActor *actor); /* with the same ids */
SwoopActor *swoop_actor_ref (const SwoopActor *actor);
void swoop_actor_unref (SwoopActor *actor);
gboolean swoop_actor_equal (const SwoopActor *a, const SwoopActor *b);

static inline SwoopKey *
swoop_actor_key (const SwoopActor *actor, guint index)
{
  return &g_array_index (actor->keys, SwoopKey, index);
}

static inline SwoopTrackKey *
swoop_track_key (const SwoopTrack *track, guint index)
{
  return &g_array_index (track->keys, SwoopTrackKey, index);
}

static inline SwoopCue *
swoop_actor_event (const SwoopActor *actor, guint index)
{
  return &g_array_index (actor->events, SwoopCue, index);
}

/* Whether its `when` is a spacing. */
static inline gboolean
swoop_cue_repeats (const SwoopCue *cue)
{
  return cue->trigger == SWOOP_TRIGGER_EVERY || cue->trigger == SWOOP_TRIGGER_EVERY_SECONDS;
}

static inline gboolean
swoop_actor_is_camera (const SwoopActor *actor)
{
  return actor->look.kind == SWOOP_LOOK_CAMERA;
}

static inline gboolean
swoop_actor_is_move (const SwoopActor *actor)
{
  return actor->owner_id != 0;
}

/* A move's `owner_id`. Any other actor owns its first move, so this is then its own id. */
static inline guint32
swoop_actor_get_owner_id (const SwoopActor *actor)
{
  return actor->owner_id != 0 ? actor->owner_id : actor->info.id;
}

/* The name by which a game calls a move, or an actor's first move. */
static inline const char *
swoop_actor_get_move_name (const SwoopActor *actor)
{
  if (swoop_actor_is_move (actor))
    return actor->info.name;
  return actor->first_move ? actor->first_move : g_intern_static_string (SWOOP_DEFAULT_MOVE_NAME);
}

/* The scene time at which its first copy begins, under the first copy of each parent. */
static inline double
swoop_actor_scene_start (const SwoopActor *actor)
{
  return actor->parent_start + actor->start;
}

/* The seconds since its start that the actor's clock shows at @scene_time, with its holds. */
static inline double
swoop_actor_own_time (const SwoopActor *actor, double scene_time)
{
  return swoop_holds_clock_time (actor->holds, scene_time - swoop_actor_scene_start (actor));
}

/* The scene time at which that clock reaches @own_time. */
static inline double
swoop_actor_scene_time (const SwoopActor *actor, double own_time)
{
  return swoop_actor_scene_start (actor) + swoop_holds_played_time (actor->holds, own_time);
}

/* The first of @events, which are SwoopCues, that fires the template, or with 0 any; or NULL. */
const SwoopCue *swoop_events_find_emitter (const GArray *events, guint32 template_id);

/* Whether any key has a `to`, a `with` or a `slot`. */
gboolean swoop_actor_has_shifts (const SwoopActor *actor);

/* Whether any of its keys is marked `slot`. */
gboolean swoop_actor_marks_slots (const SwoopActor *actor);

/* Whether the editor offers the track. An extra one waits until it has keys, or something to act on. */
gboolean swoop_actor_offers_track (const SwoopActor *actor, SwoopTrackKind kind);

/* Twins included. */
static inline guint
swoop_actor_count_copies (const SwoopActor *actor)
{
  return actor->copies.count * (actor->copies.mirrored ? 2 : 1);
}

/* When a copy begins, counted as `start` is. A twin begins with its original. */
static inline double
swoop_actor_copy_start (const SwoopActor *actor, guint copy)
{
  return actor->start + (copy % actor->copies.count) * actor->copies.interval;
}

/* When the latest copy begins. */
static inline double
swoop_actor_last_start (const SwoopActor *actor)
{
  return fmax (actor->start, swoop_actor_copy_start (actor, actor->copies.count - 1));
}

/* The key's or event's index, or -1. */
int swoop_actor_find_event (const SwoopActor *actor, guint32 id);
int swoop_actor_find_key (const SwoopActor *actor, guint32 id);
int swoop_actor_find_track_key (const SwoopActor *actor, guint32 id, SwoopTrackKind *track);

/* Puts @actor on @path with the default keys: start to end at its own speed. */
void swoop_actor_follow (SwoopActor *actor, const SwoopPath *path);
gboolean swoop_actor_has_default_keys (const SwoopActor *actor, const SwoopPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopActor, swoop_actor_unref)
