/* How an actor depends on another. Each of these is absent while its `actor_id` is 0, and the rest of it then
 * counts for nothing. */
#pragma once

#include "model/geometry/swoop-vec.h"

#define SWOOP_DEFAULT_LAG 0.5

/* What a child takes from its parent, besides position and visibility. */
typedef enum
{
  SWOOP_INHERIT_ROTATION = 1 << 0,
  SWOOP_INHERIT_SCALE = 1 << 1,
  SWOOP_INHERIT_OPACITY = 1 << 2,
  SWOOP_INHERIT_ALL = (1 << 3) - 1
} SwoopInherit;

typedef struct
{
  guint32 actor_id;
  SwoopInherit inherit;
  double delay; /* how many seconds old the parent's pose is */
  const char *extra;
} SwoopParent;

typedef struct
{
  guint32 actor_id;
  gboolean limited;
  SwoopVec limits; /* the least and the most degrees from the way that it would otherwise face */
  double delay;
  const char *extra;
} SwoopAim;

typedef struct
{
  double x, y, width, height;
} SwoopFollowBounds;

typedef struct
{
  guint32 actor_id; /* the leader */
  gboolean bounded;
  double lag, look_ahead; /* seconds */
  SwoopVec dead_zone;     /* width and height */
  SwoopFollowBounds bounds;
  const char *extra;
} SwoopFollow;

static inline SwoopParent
swoop_parent (guint32 actor_id)
{
  return (SwoopParent){ .actor_id = actor_id, .inherit = SWOOP_INHERIT_ALL };
}

static inline SwoopFollow
swoop_follow (guint32 leader_id)
{
  return (SwoopFollow){ .actor_id = leader_id, .lag = SWOOP_DEFAULT_LAG };
}
